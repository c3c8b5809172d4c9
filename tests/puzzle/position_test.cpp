#include "puzzle/problem.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

TEST(Position, ReadsLooseSpacingAndWritesOneForm) {
  EXPECT_EQ(Position::parse(" [3, 2] [ ] [1] ").text(), "[3 2][][1]");
  EXPECT_EQ(Position::tower(11, 4, 2).text(), "[][][11 10 9 8 7 6 5 4 3 2 1][]");
}

TEST(Position, MovesTheTopPieceEitherWay) {
  const Position position = Position::parse("[4 1][5 3][][2]");
  EXPECT_EQ(position.after({0, 3}).text(), "[4][5 3][][2 1]");
  EXPECT_EQ(position.after({3, 0}).text(), "[4 1 2][5 3][][]");
  EXPECT_EQ(position.after({1, 2}), Position::parse("[4 1][5][3][2]"));
}

TEST(Position, SaysWhatIsWrongWithItsText) {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"3 2 1", "brackets"},
                                                        {"[3 2 1", "not closed"},
                                                        {"[[1]][][]", "brackets"},
                                                        {"[1 1][][]", "piece 1 appears twice"},
                                                        {"[3 1][][]", "piece 2 is missing"},
                                                        {"[][][]", "no pieces"},
                                                        {"[0][][]", "numbered from 1"},
                                                        {"[65][][]", "limit of 64"},
                                                        {"[1][][][][][][][][]", "limit is 8 pegs"}}) {
    EXPECT_THAT(errorOf([&] { Position::parse(text); }), HasSubstr(cause)) << text;
  }
}

TEST(Rules, NamesThePuzzles) {
  EXPECT_EQ(Puzzle::parse("london").text(), "london 3/2/1");
  EXPECT_EQ(Puzzle::parse("London 5/5/5").text(), "london 5/5/5");
  for (const char* text : {"paris", "london 3", "london 3/0/1", "london 3/2/", "hanoi 3/2/1"}) {
    EXPECT_THAT(errorOf([&] { Puzzle::parse(text); }), HasSubstr("not a puzzle")) << text;
  }
}

TEST(Rules, EachPuzzleHasItsOwnViolation) {
  const Position position = Position::parse("[3][2][1]");
  const Puzzle london = Puzzle::parse("london");
  EXPECT_EQ(violationOf({}, position, {0, 1}), Violation::LargerOnSmaller);
  EXPECT_EQ(violationOf({}, position, {1, 0}), std::nullopt);
  EXPECT_EQ(violationOf(london, position, {0, 1}), std::nullopt);
  EXPECT_EQ(violationOf(london, position, {0, 2}), Violation::PegFull);
}

}  // namespace
}  // namespace towerlab::test
