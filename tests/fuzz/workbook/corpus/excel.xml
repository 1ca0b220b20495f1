<a><si><r><t>Ann</t></r><rPh><t>an</t></rPh></si><si><t>stop at_x000D_20</t></si>
<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c><v>4.5</v></c></row>
<row><c t="inlineStr"><is><t>bo@example.org</t></is></c><c r="C3" t="str"><v>turn &gt; 9</v></c></row></a>
