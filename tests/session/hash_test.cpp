#include "session/hash.h"

#include "crypto/uuid.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

// Both values come from Python's hashlib, following docs/reference/storage.md. They must never change.
TEST(Hash, MatchesAnotherImplementation) {
  const auto protocol = protocolFrom(trialsJson(R"({"id": "t", "disks": 1})"));
  const std::vector<Event> events{
      {.kind = EventKind::Onset,
       .block = 0,
       .trial = 0,
       .attempt = 1,
       .problem = std::make_shared<const Problem>(Problem::tower({}, 1, 3))},
      {.kind = EventKind::Select, .trialTime = Millis(1234), .peg = 2, .raw = {.x = -5}}};
  EXPECT_EQ(protocolHash(*protocol), "92b15a9e1041e3e73b1721088260b8c27d1574166b7800064a590d7da85b7cd7");
  EXPECT_EQ(toHex(extendChain(chainSeed("some-uuid", *protocol), events)),
            "abd829853c5fb5935aca142e617c743db449d8ebbfe833ab9c1a4f32b4560c3e");
}

TEST(Uuid, HasTheStandardShape) {
  EXPECT_THAT(randomUuid(),
              matchesPattern("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"));
  EXPECT_NE(randomUuid(), randomUuid());
  EXPECT_EQ(uuidFromContent("a").at(14), '8');
}

}  // namespace
}  // namespace towerlab::test
