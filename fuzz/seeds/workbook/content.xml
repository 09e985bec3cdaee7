<office:document-content><automatic-styles>
<style name="a"><table-cell-properties border="0.74pt solid" border-left="0.03in solid" diagonal-tl-br="1mm solid"/></style>
<style name="b"><table-properties display="false"/></style></automatic-styles>
<body><spreadsheet><table name="S" style-name="b"><table-column number-columns-repeated="4" default-cell-style-name="a"/>
<table-row-group><table-row number-rows-repeated="3"><table-cell value="1" number-columns-repeated="2"/><covered-table-cell/>
<table-cell formula="=2"><p><s/><span>2</span></p></table-cell></table-row></table-row-group>
<table-row><table-cell style-name="a" value="3"/><table-cell value="4" number-columns-repeated="3"/></table-row>
</table></spreadsheet></body></office:document-content>
