#include "ui/testing/wording/wording.h"

#include "support/workspace.h"
#include "ui/testing/wording/english.h"
#include "ui/testing/wording/languages.h"

namespace towerlab::test {
namespace {

std::vector<Phrase> allPhrases() {
  std::vector<Phrase> phrases;
  for (const std::string_view name : namesOf(Phrase{})) {
    phrases.push_back(parseNamed<Phrase>(name));
  }
  return phrases;
}

TEST(Wording, EveryPhraseIsTranslatedWithItsPlaceholders) {
  const std::vector<std::string> languages = shippedLanguages();
  EXPECT_THAT(languages, ElementsAre("en", "de", "es", "fr", "pt", "zh"));
  for (const std::string& language : std::span(languages).subspan(1)) {
    const Wording wording(protocolFrom(trialsJson(R"({"id": "t", "disks": 1})")), language);
    for (const Phrase phrase : allPhrases()) {
      const QString source = english(phrase);
      EXPECT_NE(wording.say(phrase), source) << language << ": " << nameOf(phrase);
      for (const char* placeholder : {"%1", "%2"}) {
        EXPECT_EQ(wording.say(phrase).count(placeholder), source.count(placeholder))
            << language << ": " << nameOf(phrase);
      }
    }
  }
}

TEST(Wording, AProtocolsOwnWordsComeFirst) {
  const auto protocol = protocolFrom(R"({"format": 1, "id": "x",
      "wording": {"goal": {"it": "Modello", "pt-BR": "Meta"}, "continue": "OK", "minimum": "%1!"},
      "blocks": [{"id": "b", "instructions": {"en": "Go", "it": "Via"}, "trials": [{"id": "t", "disks": 1}]}]})");
  const auto words = [&](const char* language) {
    const Wording wording(protocol, language);
    return QStringList{wording.say(Phrase::Goal), wording.say(Phrase::Continue), wording.say(Phrase::Time),
                       wording.say(Phrase::Minimum, {"7"}),
                       wording.screen(SessionState(protocol)).body.section("\n\n", -1)}
        .join(' ')
        .toStdString();
  };
  EXPECT_EQ(words("it"), "Modello OK Time 7! Via");
  EXPECT_EQ(words("pt-BR"), "Meta OK Tempo 7! Go");
  EXPECT_EQ(words("de"), "Ziel OK Zeit 7! Go");
  EXPECT_THAT(languagesOf(*protocol), ElementsAre("en", "de", "es", "fr", "pt", "zh", "it", "pt-BR"));
  EXPECT_TRUE(hasInstructionsIn(*protocol, "it"));
  EXPECT_FALSE(hasInstructionsIn(*protocol, "de"));
}

using PhraseList = Workspace;

TEST_F(PhraseList, StandsInTheManualAndTheSchema) {
  const std::string manual = read(SOURCE_DIR "/docs/reference/phrases.md");
  const std::string schema = read(SOURCE_DIR "/schema/protocol.schema.json");
  for (const Phrase phrase : allPhrases()) {
    EXPECT_THAT(manual, HasSubstr(fmt::format("| `{}` | {} |", nameOf(phrase),
                                              QString(english(phrase)).simplified().toStdString())));
    EXPECT_THAT(schema, HasSubstr(inQuotes(nameOf(phrase))));
  }
}

}  // namespace
}  // namespace towerlab::test
