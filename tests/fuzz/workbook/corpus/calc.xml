<table><table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"><p>Ann<s/>Lee</p></table-cell>
<covered-table-cell/><table-cell><annotation><p>late</p></annotation><p>roll twice</p></table-cell></table-row></table>
