#include <cmath>

#include "puzzle/symmetry.h"
#include "stats/reliability/item_analysis.h"
#include "support/puzzles.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

/// The first two are mirror images, and the last comes twice.
std::vector<ItemResults> sixPeople() {
  const std::array problems{
      problemFrom("hanoi", "[2 1][][]", "[][][2 1]"), problemFrom("hanoi", "[][][2 1]", "[2 1][][]"),
      problemFrom("hanoi", "[2][1][]", "[][2 1][]"), problemFrom("hanoi", "[2][1][]", "[][2 1][]")};
  std::vector<ItemResults> people;
  for (const std::string_view scores : {"1110", "1100", "1000", "1111", "0000", "1110"}) {
    ItemResults& person = people.emplace_back(ItemResults{fmt::format("P{}", people.size() + 1)});
    for (std::size_t item = 0; item < problems.size(); ++item) {
      person.items.push_back(
          {"main", fmt::format("t{}", item + 1), problems.at(item), 3, false, {0, 0, scores[item] - '0'}});
    }
  }
  return people;
}

void expectAllSix(const std::vector<ItemResults>& people) {
  const ItemAnalysis analysis = analyseItems(people, ItemMeasure::Solved);
  EXPECT_EQ(analysis.n, 6);
  std::vector<long> solved(analysis.items.size());
  std::ranges::transform(analysis.items, solved.begin(),
                         [](const ItemFigures& item) { return std::lround(6 * item.mean); });
  EXPECT_THAT(solved, ElementsAre(5, 4, 3, 1));
  // The items' variances add up to 27/30, and the totals' is 65/30.
  EXPECT_NEAR(analysis.alpha.value().value, 4.0 / 3 * (1 - (27.0 / 65)), 1e-9);
}

TEST(Items, AreMatchedByProblemWhateverTheirNamesAndOrder) {
  for (const char* block : {"main", "reversed"}) {
    std::vector<ItemResults> people = sixPeople();
    for (ItemResults& person : std::span(people).subspan(2)) {
      // t3 t2 t4 t1, renamed by their new places.
      person.items = {person.items[2], person.items[1], person.items[3], person.items[0]};
      for (int place = 0; ItemResult & item : person.items) {
        item.block = block;
        item.trial = fmt::format("t{}", ++place);
      }
    }
    expectAllSix(people);
  }
}

TEST(Items, AFormsTrialGoesWithTheOneThatItRenames) {
  std::vector<ItemResults> people = sixPeople();
  for (ItemResults& person : std::span(people).subspan(2)) {
    std::ranges::reverse(person.items);
    for (ItemResult& item : person.items) {
      item.problem = variantOf(item.problem, 1);
    }
  }
  expectAllSix(people);
}

TEST(Items, ThoseWithOtherProblemsAreLeftOutAndNamed) {
  std::vector<ItemResults> people = sixPeople();
  people.insert(people.begin(), {{"Zoë", people[0].items}, {"short", people[0].items}});
  people[0].items[0].problem = Problem::tower({}, 3, 3);
  people[1].items.pop_back();
  expectAllSix(people);
  const ItemAnalysis analysis = analyseItems(people, ItemMeasure::Solved);
  EXPECT_THAT(analysis.leftOut, ElementsAre("Zoë", "short"));
  EXPECT_EQ(analysis.warnings.front(),
            R"(left out 2 participants who had other trials than most: "Zoë", "short")");
}

TEST(Items, ProblemsDrawnForEachPersonAreMatchedByName) {
  std::vector<ItemResults> people = sixPeople();
  for (int disks = 2; ItemResults & person : people) {
    person.items[0].problem = Problem::tower({}, ++disks, 3);
    std::ranges::rotate(person.items, person.items.begin() + ((disks - 3) % 4));
  }
  expectAllSix(people);
  EXPECT_THAT(analyseItems(people, ItemMeasure::Solved).warnings.front(), HasSubstr("matched by name"));
}

}  // namespace
}  // namespace towerlab::test
