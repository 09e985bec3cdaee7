<worksheet><dimension ref="B1:E5"/><cols><col min="1" max="9" style="1"/></cols><sheetData>
<row r="1"><c r="B1" t="inlineStr"><is><t>Title</t></is></c><c t="b"><v>1</v></c></row>
<row r="2" spans="2:5"><c r="B2" s="1"><v>1</v></c><c t="s"><v>0</v></c><c><f>1+2</f><v>3.0</v></c><c t="str"><f>A1</f><v>4</v></c></row>
<row><c r="B3"><v>3</v></c><c><v>4</v></c><c s="1"/><c><v>2</v></c><c t="s"><v>1</v></c></row>
<row s="1" customFormat="1"><c r="B4"><v>2</v></c><c><v>1</v></c><c><v>4</v></c><c><v>3</v></c></row>
<row><c r="B5"><v>4</v></c><c><v>3</v></c><c><v>2</v></c><c><v>1</v></c></row>
</sheetData><mergeCells><mergeCell ref="F7:G8"/></mergeCells><!-- a note --></worksheet>
<sst><si><r><t>２</t></r><rPh><t>ニ</t></rPh></si><si><t><![CDATA[○]]></t></si></sst>
<styleSheet><fonts><font/></fonts><fills><fill><patternFill patternType="solid"><fgColor rgb="FFFFD2CD"/><bgColor theme="1"/></patternFill></fill></fills>
<borders><border/><border diagonalDown="1"><left style="thin"/><right style="medium"/><top style="thin"/><bottom style="thick"/><diagonal style="thin"/></border></borders>
<cellXfs><xf/><xf fontId="0" fillId="0" borderId="1"/></cellXfs></styleSheet>
<workbook><sheets><sheet name="S" sheetId="1" state="hidden" r:id="a"/></sheets><definedNames><definedName name="hojin_grid" localSheetId="1">S!$B$2:$E$5</definedName></definedNames></workbook>
<Relationships><Relationship Id="a" Type="/worksheet" Target="sheet.xml"/><Relationship Id="b" Type="/sharedStrings" Target="/xl/strings.xml"/>
<Relationship Id="c" Type="/styles" Target="styles.xml"/><Relationship Id="d" Type="/vbaProject" Target="macros.bin"/></Relationships>
