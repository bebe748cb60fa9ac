<playerslist>
<player>
<fideid>9900011</fideid>
<name>O&apos;Zeller, Uta</name>
<country>AUT</country>
<sex>F</sex>
<title>FM</title>
<w_title>WFM</w_title>
<o_title>FA,NI</o_title>
<foa_title></foa_title>
<rating>2310</rating>
<games>9</games>
<k>20</k>
<rapid_rating>2200</rapid_rating>
<rapid_games>0</rapid_games>
<rapid_k>40</rapid_k>
<birthday>1990</birthday>
<flag>w</flag>
</player>
<player><fideid>9900022</fideid><name>Adler, Kai</name><country>GER</country><sex>M</sex><title/><rating>0</rating><rapid_rating>2400</rapid_rating><birthday></birthday></player>
</playerslist>
