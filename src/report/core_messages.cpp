#include "report/core_messages.h"

#include <QRegularExpression>

#include <array>
#include <vector>

#include "drawing/lettering.h"
#include "report/sentences.h"

namespace towerlab {

namespace {

constexpr std::array coreFormats{
    // Typed values, and keeping data safe.
    QT_TR_NOOP("{} is not a number from {} to {}"),
    QT_TR_NOOP("{} is not a whole number from 0 to {}"),
    QT_TR_NOOP("{} is not a time like 12.5 or 1:05"),
    QT_TR_NOOP("{} is not a date, or could be read two ways; write it like 1954-03-28 or 28 March 1954"),
    QT_TR_NOOP("{} is not between 1880 and today"),
    QT_TR_NOOP("the participant's code is empty"),
    QT_TR_NOOP("that is neither the passphrase nor the recovery key"),
    QT_TR_NOOP("a passphrase needs at least {} characters; a few unrelated words make a good one"),
    QT_TR_NOOP("backups that were made by hand, exports and reports are not encrypted by this; replace or "
               "delete them"),
    QT_TR_NOOP("what is in copies that were made by hand still opens with the old one"),
    QT_TR_NOOP(
        "other copies may exist: backups made by hand, exports, reports, imported logs and other stations"),
    QT_TR_NOOP("the automatic backup failed: {}"),
    QT_TR_NOOP("The rescued presses of {} are now in the database."),
    QT_TR_NOOP("The session of {} is safe in {}, and waits for the database ({})."),
    QT_TR_NOOP("An interrupted session cannot be resumed: {}."),
    QT_TR_NOOP("Added {} and {}."),
    // Norms and change.
    QT_TR_NOOP("the session is damaged, and must be recovered from a backup"),
    QT_TR_NOOP("the session was discarded"),
    QT_TR_NOOP("the session, or one of its trials, is marked invalid"),
    QT_TR_NOOP("the session was not finished (it is {})"),
    QT_TR_NOOP("the session has no test trial"),
    QT_TR_NOOP("these norms depend on {}, which is not known for this session{}"),
    QT_TR_NOOP("the age of {} is outside the sample's, which is {}"),
    QT_TR_NOOP("these norms are simulated, and say nothing about people"),
    QT_TR_NOOP("the participant's age is not known, so the sample may not suit them"),
    QT_TR_NOOP("the sample's ages are not known"),
    QT_TR_NOOP("{} years of education are outside the sample's {}"),
    QT_TR_NOOP("this session's input ({}) is not the sample's ({}), which affects times most"),
    QT_TR_NOOP("nobody in the sample took this form or version of the protocol"),
    QT_TR_NOOP("published norms hold only for their own apparatus, problems and procedure"),
    QT_TR_NOOP("some trials have no times, so sums of times are left out, and mean times are of the rest"),
    QT_TR_NOOP("norms are of first sessions, and practice may have helped if this test was taken before"),
    QT_TR_NOOP("a stopping rule ended the test, so sums over trials are left out, and times are of the "
               "easier trials"),
    QT_TR_NOOP("everybody in the sample had this same score"),
    QT_TR_NOOP("{}the sample has only {} people with this measure"),
    QT_TR_NOOP("the sample's scores pile up, so this is an observed percentile{}{}"),
    QT_TR_NOOP(", with no covariates"),
    QT_TR_NOOP(", and so few people cannot show it to be unusual"),
    QT_TR_NOOP("this is more than 8 SDs from the mean: check that the norms are of the same measure, in the "
               "same unit"),
    QT_TR_NOOP("the published mean and SD were converted to a log scale"),
    QT_TR_NOOP("such counts pile up at 0, so a mean and an SD give only a rough guide"),
    QT_TR_NOOP("the sample had another motor baseline, so this cannot be compared"),
    QT_TR_NOOP("there are no norms for the age of {}"),
    QT_TR_NOOP("the sample was scored with other weights of the model, so this cannot be compared"),
    QT_TR_NOOP("the equation has no value for this person or this score"),
    QT_TR_NOOP("the score is beyond the table"),
    QT_TR_NOOP("the table was turned round, since here a higher percentile is always a longer time"),
    QT_TR_NOOP("trial {} was not solved, and has attempts left"),
    QT_TR_NOOP("the score lies between two rows of the table"),
    QT_TR_NOOP("there are no norms for that education or sex at this age"),
    QT_TR_NOOP("corrections need a cut-off, or the limits of the equivalent scores"),
    QT_TR_NOOP("n, the size of the sample, must be given"),
    QT_TR_NOOP("Made up by towerlab, to show how norms work"),

    QT_TR_NOOP("these norms are for the test {}, and the session is of {}"),
    QT_TR_NOOP("these norms are simulated, and the session is a real person's"),
    QT_TR_NOOP("the session has {}, and the sample's had {}"),
    QT_TR_NOOP("the sample took a protocol {} that had other problems"),
    QT_TR_NOOP("the session has none of the measures that these norms have"),
    QT_TR_NOOP("a sample of {} is small: go by the intervals, not by z or the labels"),
    QT_TR_NOOP("First valid sessions in one database: {}"),
    QT_TR_NOOP("the earlier session"),
    QT_TR_NOOP("the later session"),
    QT_TR_NOOP("one session has {}, and the other {}"),
    QT_TR_NOOP("the protocol {} had other problems in one session than in the other"),
    QT_TR_NOOP("the norm set has no retest figures for these measures at this age, so these are raw "
               "differences with no verdict"),
    QT_TR_NOOP("no norm set has retest figures for this test, so these are raw differences with no verdict"),
    QT_TR_NOOP("these retest figures are simulated, and say nothing about people"),
    QT_TR_NOOP("the retest sample of {} is small"),
    QT_TR_NOOP("the time between the sessions is not known, for this person or for the sample"),
    QT_TR_NOOP("the sessions are {} apart and the sample's were {:.0f}, so the practice gain may differ"),
    QT_TR_NOOP("where the retest r is under {}, the score is so unreliable that finding no reliable change "
               "says little"),
    QT_TR_NOOP(
        "the practice gain is that from a first session to a second, and later gains are usually smaller"),
    QT_TR_NOOP("this session's input ({}) is not the sample's ({})"),
    QT_TR_NOOP("the participant's age is outside the sample's"),
    QT_TR_NOOP("the sessions are less than a day apart, so practice and tiredness weigh heavily"),
    QT_TR_NOOP("the input changed from {} to {}, which affects times most"),
    QT_TR_NOOP("the sessions had different motor baselines, so their net times are not compared"),
    QT_TR_NOOP("a stopping rule ended a session, so times may be of different trials"),
    QT_TR_NOOP("there is no finished, valid session among them"),
    QT_TR_NOOP("these sessions are simulated or scripted, and say nothing about people"),
    QT_TR_NOOP("the sessions mix input devices ({}), which affects times"),
    QT_TR_NOOP("one session had a preview of each problem, and the other had none"),
    QT_TR_NOOP("the sample had a preview of each problem, and this session had none"),
    QT_TR_NOOP("this session had a preview of each problem, and the sample had none"),
    QT_TR_NOOP("one test had one-touch trials, and the other had none"),
    // A study's design.
    QT_TR_NOOP("the study needs a value for {}"),
    QT_TR_NOOP("{} is not a whole number"),
    QT_TR_NOOP("{} has another {} at their earlier visits; if that is wrong, change it there"),
    QT_TR_NOOP("{} is in arm {}, and keeps it; to change that, discard their earlier sessions"),
    QT_TR_NOOP("this test can be given only on the screen, since towerlab must take its answers, time it or "
               "order its blocks"),
    // Corrections, and a wooden tower.
    QT_TR_NOOP("{} and {} differ in {}; if they are one person, correct that first"),
    QT_TR_NOOP("the two differed in {}, where what {} has is kept"),
    QT_TR_NOOP("its age is now {}, which follows from the other ages known of the participant"),
    QT_TR_NOOP("it keeps its age of {}; correct that if it was the other person's"),
    QT_TR_NOOP("it has no age now, since that followed from the other person's birth date"),
    QT_TR_NOOP("the date {} is before the participant's birth date"),
    QT_TR_NOOP("the session is from before the birth date of {}"),
    QT_TR_NOOP("that is what the note says already"),
    QT_TR_NOOP("it keeps its age of {}; correct that too if it followed from the wrong date"),
    QT_TR_NOOP("the code {} belongs to a record that was merged into {}"),
    QT_TR_NOOP("another participant already has the code {}"),
    QT_TR_NOOP("that note has been amended or withdrawn in the meantime"),
    QT_TR_NOOP("the values before that correction are encrypted"),
    QT_TR_NOOP(
        "what it changed is not in this database; undo it at the station where it was made, and merge"),

    QT_TR_NOOP("that is what is stored already, so nothing was changed"),
    QT_TR_NOOP("that correction concerns someone who has been erased"),
    QT_TR_NOOP("a later correction builds on it; undo that one first"),
    QT_TR_NOOP("there is a first-move time, but no move"),
    QT_TR_NOOP("the first-move time is longer than the total time"),
    QT_TR_NOOP("it cannot be solved in {}; it takes at least {}"),
    QT_TR_NOOP("the number of violations is missing, and this protocol counts them as moves"),
    QT_TR_NOOP("it went on past the protocol's {}; enter it as it stood at the limit"),
    QT_TR_NOOP("the attempt before it is blank"),
    QT_TR_NOOP("the attempt before it had already settled the trial"),
    QT_TR_NOOP("trial {} was entered the other way, and will be left out as blank"),
    QT_TR_NOOP("trial {} has a time but no move, and will count as failed"),
    QT_TR_NOOP("some problems are blank, so the session will be saved as ended early"),
    QT_TR_NOOP("nothing has been entered yet"),
    // Free play.
    QT_TR_NOOP("Move {} from {} to {}, {}."),
    QT_TR_NOOP("To move {} to {}, first clear it, and then clear {}."),
    QT_TR_NOOP("To move {} to {}, first clear {}."),
    QT_TR_NOOP("To move {} to {}, first uncover {}."),
    QT_TR_NOOP("disk {}"),
    QT_TR_NOOP("where it stays"),
    QT_TR_NOOP("so that the smaller disks can cross: moving it twice is the shorter way"),
    QT_TR_NOOP("to uncover {}"),
    QT_TR_NOOP("to clear {} for {}"),
};

const std::vector<QRegularExpression>& corePatterns() {
  static const std::vector<QRegularExpression> patterns = [] {
    std::vector<QRegularExpression> all;
    for (const char* format : coreFormats) {
      // Places, such as a file's name, may stand before it.
      static const QRegularExpression value(R"(\\\{.*?\\\})");
      all.emplace_back("^(|.*?: )" + QRegularExpression::escape(format).replace(value, "(.*?)") + "$");
    }
    return all;
  }();
  return patterns;
}

}  // namespace

std::span<const char* const> translatedFormats() { return coreFormats; }

QString translatedMessage(const QString& message) {
  static const QRegularExpression count(R"(^(\d+) (move|day|session|participant|trial)s?$)");
  if (const QRegularExpressionMatch found = count.match(message);
      found.hasMatch() && !translationNotice().isEmpty()) {
    return countOf(found.captured(1).toUInt(), found.captured(2).replace("trial", "problem").toStdString());
  }
  static const QRegularExpression range(R"(^([\d.]+) to ([\d.]+)$)");
  if (const QRegularExpressionMatch found = range.match(message); found.hasMatch()) {
    return tr("%1 to %2").arg(found.captured(1), found.captured(2));
  }
  for (std::size_t index = 0; index < coreFormats.size(); ++index) {
    const QString translation = tr(coreFormats[index]);
    const QRegularExpressionMatch found =
        translation == coreFormats[index] ? QRegularExpressionMatch() : corePatterns()[index].match(message);
    if (found.hasMatch()) {
      QString text =
          found.capturedLength(1) > 0 ? translatedMessage(found.captured(1).chopped(2)) + ": " : QString();
      for (int value = 2; const QString& piece : translation.split("{}")) {
        text += piece + translatedMessage(found.captured(value++));
      }
      return text;
    }
  }
  return wordFor(message.toStdString());
}

}  // namespace towerlab
