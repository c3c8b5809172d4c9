#include "exchange/workbook/workbook.h"

#include <gmock/gmock.h>

#include "exchange/workbook/number_format.h"
#include "support/workbooks.h"

namespace towerlab::test {
namespace {

std::vector<Worksheet> sheetsIn(const std::string& bytes) {
  return readWorkbook(QByteArray::fromStdString(bytes), 1);
}

std::string refusalOfWorkbook(const std::string& bytes) {
  try {
    sheetsIn(bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "it was accepted";
}

TEST(Workbook, EveryWayOfStoringTextIsRead) {
  const std::string book =
      workbookOf({{"s", R"(<row r="2"><c r="B2" t="s"><v>1</v></c><c t="s"><v>0</v></c></row>
    <row r="4"><c r="A4" t="inlineStr"><is><r><rPr><b/></rPr><t>0</t></r><r><t>07</t></r></is></c><c t="str"><v>plain</v></c>
    <c t="str"><f>A1</f><v>result</v></c><c t="b"><v>1</v></c><c t="e"><f>NA()</f><v>#N/A</v></c><c t="d"><v>2025-03-04</v></c>
    <c t="str"><f>""</f><v/></c></row><row r="9"><c r="Z9" s="1"/></row>)"}},
                 R"(<si><t>a,_x000A__x005F_x0041_</t></si><si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>)");
  const Worksheet sheet = sheetsIn(book).front();
  EXPECT_EQ(sheet.csv, ",,,,,\n,山田,\"a,\n_x0041_\",,,\n,,,,,\n007,plain,result,TRUE,#N/A,2025-03-04\n");
  EXPECT_FALSE(sheet.fault);
}

TEST(Workbook, AFormatGivesANumberItsMeaningButNeverRoundsIt) {
  // Day 45720 is 4 March 2025.
  for (const auto& [id, code, number, text] : std::vector<std::tuple<int, const char*, double, const char*>>{
           {0, "", 0.1 + 0.2, "0.3"},
           {1, "", 1234.5, "1234.5"},
           {164, "General", 45720, "45720"},
           {164, "0.00E+00", 45720, "45720"},
           {164, R"(#,##0" ms";[Red]0\ \s)", 45720, "45720"},
           {14, "", 45720, "2025-03-04"},
           {31, "", 45720, "2025-03-04"},
           {22, "", 45720.75, "2025-03-04 18:00:00"},
           {164, "[$-407]D. MMMM YYYY;@", 45720.9999999999, "2025-03-05"},
           {164, "mmm", 45720, "2025-03-04"},
           {47, "", 1.5 / 86400, "00:00:01.500"},
           {164, "[h]:mm", 1.5, "36:00:00"},
           {9, "", 0.85, "85%"},
           {164, "000", 7, "007"},
           {164, R"("P"\-00)", 7, "P-07"},
           {164, "000", 7.5, "7.5"},
           {164, "000;@", 7, "007"},
           {164, "\"P\"0", 7, "P7"},
           {164, "\\C#", 7, "C7"},
           {164, "\"$\"0", 7, "7"},
           {0, "", 1234567890123457, "1234567890123457"},
           {14, "", -1, "-1"}}) {
    EXPECT_EQ(NumberFormat(id, code).text(number, QDate(1899, 12, 30)), text) << id << " " << code;
  }
}

TEST(Workbook, AMacsDatesCountFrom1904) {
  const auto dateWith = [](const std::string& properties) {
    return sheetsIn(
               workbookOf(
                   {{"s", R"(<row><c s="1"><v>45720</v></c></row>)"}}, "",
                   R"(<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/></cellXfs>)",
                   properties))
        .front()
        .csv;
  };
  EXPECT_EQ(dateWith(R"(<workbookPr date1904="false"/>)"), "2025-03-04\n");
  EXPECT_EQ(dateWith(R"(<workbookPr date1904="1"/>)"), "2029-03-05\n");
}

TEST(Workbook, SheetsComeInTheOrderOfTheirTabsWithoutHiddenOrEmptyOnes) {
  const auto sheets = sheetsIn(workbookOf({{"one", rowsOfCsv("1")},
                                           {"old", rowsOfCsv("x"), "veryHidden"},
                                           {"blank", ""},
                                           {"two", rowsOfCsv("2")}}));
  ASSERT_EQ(sheets.size(), 2);
  EXPECT_EQ(sheets[0].name + sheets[0].csv + sheets[1].name + sheets[1].csv, "one1\ntwo2\n");
}

TEST(Workbook, DamageIsRefusedAndNeverMisread) {
  using testing::HasSubstr;
  const std::string book = workbookOf({{"s", rowsOfCsv("a,b\n1,2")}});
  for (std::size_t index = 0; index < book.size(); ++index) {
    std::string changed = book;
    changed[index] ^= 0x10;
    if (refusalOfWorkbook(changed) == "it was accepted") {
      EXPECT_EQ(sheetsIn(changed).front().csv, "a,b\n1,2\n") << index;
    }
  }
  EXPECT_THAT(refusalOfWorkbook(book.substr(0, book.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(refusalOfWorkbook(workbookOf({{"s", R"(<row><c t="s"><v>3</v></c></row>)"}})),
              HasSubstr("damaged"));
  EXPECT_THAT(refusalOfWorkbook(zipArchive({{"log.csv", "a"}})), HasSubstr("not an xlsx workbook"));
  EXPECT_THAT(refusalOfWorkbook(workbookOf({{"s", std::string(2 << 20, ' ')}})), HasSubstr("limit of 1 MB"));
  EXPECT_THAT(
      refusalOfWorkbook(workbookOf({{"s", R"(<row r="999999"><c r="XFD999999"><v>1</v></c></row>)"}})),
      HasSubstr("past the limit"));
}

TEST(Workbook, SpacesAroundACellAreDroppedAsInACsv) {
  EXPECT_EQ(sheetsIn(workbookOf({{"s", rowsOfCsv("pre , ,P01 x")}})).front().csv, "pre,,P01 x\n");
}

TEST(Workbook, AZeroThatAProgramStoredForAFormulaIsNoResult) {
  const auto faultWith = [](const std::string& properties) {
    return sheetsIn(workbookOf({{"s", "<row><c><v>0</v></c><c><f>A1+7</f><v>0</v></c></row>"}}, "", "",
                               properties))
        .front()
        .fault;
  };
  EXPECT_FALSE(faultWith(""));
  EXPECT_THAT(faultWith(R"(<calcPr fullCalcOnLoad="1"/>)").value().text,
              testing::HasSubstr("column 2 was never calculated"));
}

TEST(Workbook, CellsThatAreMergedDownAColumnAreAFault) {
  const auto faultWith = [](const std::string& range) {
    return sheetsIn(workbookOf({{"s", rowsOfCsv("a,b\n,c") + "<mergeCell ref='" + range + "'/>"}}))
        .front()
        .fault;
  };
  EXPECT_FALSE(faultWith("A1:F1"));
  EXPECT_THAT(faultWith("A1:A2").value().text, testing::HasSubstr(R"("A1:A2" are merged)"));
}

}  // namespace

}  // namespace towerlab::test
