#include "ui/desk/live/examiner_script.h"

#include "protocol/design/arms.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "ui/testing/input/key_meaning.h"
#include "ui/testing/prompts_panel.h"
#include "ui/testing/wording/wording.h"

namespace towerlab {

QString wholeScript(const std::shared_ptr<const Protocol>& protocol, const std::string& language) {
  const Wording wording(protocol, language);
  const bool startsAlike = std::ranges::all_of(
      protocol->arms, [&](const Arm& arm) { return blockOrderOf(*protocol, &arm).front() == 0; });
  const QString words = startsAlike
                            ? "“" + wording.script(SessionState(protocol)) + "”"
                            : tr("The instructions on the participant’s screen. They depend on the arm.");
  QStringList prompts{
      tr("If you need a prompt, say its words. Its key records it, unseen by the participant:")};
  QStringList observations{tr("To record an observation:")};
  for (const auto& [letter, kind] : recordingKeys) {
    if (isPrompt(kind)) {
      prompts << QString("• %1 (%2): “%3”").arg(occasionOf(kind), examinersKey(letter), wording.say(kind));
    } else {
      observations << QString("• %1: %2").arg(SessionText::recorded(kind), examinersKey(letter));
    }
  }
  return QStringList{testDescription(*protocol),
                     tr("Read this out:"),
                     words,
                     tr("Later parts of the test may show more instructions. Read those out too."),
                     prompts.join('\n'),
                     observations.join('\n'),
                     tr("Escape pauses the test. The pause screen has buttons for all of this, for giving "
                        "up, and for ending early."),
                     tr("At “Thank you”, %1 leads to the results.").arg(examinersKey('E'))}
      .join("\n\n")
      .trimmed();
}

}  // namespace towerlab
