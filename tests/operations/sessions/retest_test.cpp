#include "operations/sessions/retest.h"

#include "operations/protocols/load_protocol.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

/// A name that ends in ? was a try-out.
std::string adviceAfter(const std::vector<std::string>& taken, const std::string& chosen) {
  std::vector<HistoryEntry> history;
  history.reserve(taken.size());
  for (const std::string& name : taken) {
    history.push_back(
        {{.protocol = loadProtocol(name.substr(0, name.find('?'))), .tryOut = name.ends_with('?')}});
  }
  const std::vector<OfferedProtocol> offered = loadShippedProtocols();
  const auto advice = adviseRetest(history, offered, *loadProtocol(chosen));
  return advice ? advice->proposed->name + (advice->isUnused ? "" : " again") : "none";
}

TEST(Retest, ProposesTheNextUnusedForm) {
  EXPECT_EQ(adviceAfter({}, "hanoi-a"), "none");
  EXPECT_EQ(adviceAfter({"hanoi-a?"}, "hanoi-a"), "none");
  EXPECT_EQ(adviceAfter({"classic"}, "classic"), "none");
  EXPECT_EQ(adviceAfter({"hanoi-a"}, "classic"), "hanoi-b");
  EXPECT_EQ(adviceAfter({"hanoi-a"}, "hanoi-a"), "hanoi-b");
  EXPECT_EQ(adviceAfter({"hanoi-a"}, "hanoi-c"), "none");
  EXPECT_EQ(adviceAfter({"hanoi-a"}, "london-a"), "none");
  EXPECT_EQ(adviceAfter({"hanoi-b"}, "hanoi-b"), "hanoi-a");
  EXPECT_EQ(adviceAfter({"hanoi-a", "hanoi-b", "london-a"}, "hanoi-a"), "hanoi-c");
  EXPECT_EQ(adviceAfter({"hanoi-b", "hanoi-a", "hanoi-c"}, "hanoi-a"), "hanoi-b again");
  EXPECT_EQ(adviceAfter({"hanoi-b", "hanoi-a", "hanoi-c"}, "hanoi-b"), "none");
}

}  // namespace
}  // namespace towerlab::test
