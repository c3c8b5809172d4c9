#include "report/test_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>

#include "report/score_text.h"
#include "report/sentences.h"

namespace towerlab {

namespace {

struct ShippedTest {
  std::string_view family;
  const char* name;
  const char* purpose;
};

const ShippedTest* findShippedTest(std::string_view family) {
  static constexpr std::array tests{
      ShippedTest{"hanoi", QT_TR_NOOP("Graded Tower of Hanoi"),
                  QT_TR_NOOP("Adults. Planning at rising difficulty, rule violations and hand speed.")},
      ShippedTest{"screen", QT_TR_NOOP("Five-minute Hanoi screen"),
                  QT_TR_NOOP("Adults who tire quickly. A first look at planning, not a full assessment.")},
      ShippedTest{"london", QT_TR_NOOP("Graded Tower of London"),
                  QT_TR_NOOP("Adults. Planning a few moves ahead, with a minute for each problem.")},
      ShippedTest{
          "children", QT_TR_NOOP("Tower of Hanoi for children"),
          QT_TR_NOOP("Children. Simple words, two attempts and no clock. Gives the highest level passed.")},
      ShippedTest{"shallice", QT_TR_NOOP("Shallice's 12 London problems"),
                  QT_TR_NOOP("Adults. Short problems with three attempts at each. Gives points, up to 36.")},
      ShippedTest{
          "bishop", QT_TR_NOOP("Bishop's 13 Hanoi problems"),
          QT_TR_NOOP(
              "Children and adults. Shortest solutions at rising levels. Gives the highest level passed.")},
      ShippedTest{
          "learning", QT_TR_NOOP("Learning one Hanoi tower"),
          QT_TR_NOOP("Adults. The same tower eight times. Shows whether moves and time fall with practice.")},
      ShippedTest{"four-peg", QT_TR_NOOP("Tower of Hanoi on four pegs"),
                  QT_TR_NOOP("Adults who know the usual puzzle. Planning on a less familiar board.")},
      ShippedTest{
          "one-touch", QT_TR_NOOP("One-touch Tower of London"),
          QT_TR_NOOP(
              "Adults. Planning in the head, with almost no movement. Gives right answers and their times.")},
      ShippedTest{
          "one-touch-fmri", QT_TR_NOOP("One-touch Tower of London for a scanner"),
          QT_TR_NOOP(
              "Imaging research. Blocks of planning and of counting, timed from the scanner's trigger.")},
      ShippedTest{"classic", QT_TR_NOOP("Tower of Hanoi, 3 to 5 disks"),
                  QT_TR_NOOP("Adults, and teaching. Full towers with no limits. Gives moves and times.")},
      ShippedTest{
          "classic-long", QT_TR_NOOP("Tower of Hanoi, 3 to 7 disks"),
          QT_TR_NOOP("Research with healthy adults. Long towers with no limits. Gives moves and times.")},
  };
  const auto* const found = std::ranges::find(tests, family, &ShippedTest::family);
  return found == tests.end() ? nullptr : found;
}

/// Null for somebody's own, even in a shipped family, unless it has the shipped title too.
const ShippedTest* asShipped(const Protocol& protocol) {
  const ShippedTest* test = findShippedTest(protocol.family);
  return test != nullptr &&
                 protocol.title == test->name + (protocol.form.empty() ? "" : ", form " + protocol.form)
             ? test
             : nullptr;
}

}  // namespace

QString testName(const Protocol& protocol) {
  if (asShipped(protocol) == nullptr) {
    return QString::fromStdString(protocol.title);
  }
  return protocol.form.empty()
             ? nameOfForms(protocol)
             : tr("%1, form %2").arg(nameOfForms(protocol), QString::fromStdString(protocol.form));
}

QString nameOfForms(const Protocol& protocol) {
  const ShippedTest* test = asShipped(protocol);
  const QString title = QString::fromStdString(protocol.title);
  const QString ending = QString::fromStdString(", form " + protocol.form);
  if (test != nullptr) {
    return tr(test->name);
  }
  return title.endsWith(ending) ? title.chopped(ending.size()) : title;
}

QString familyName(const std::string& family) {
  const ShippedTest* test = findShippedTest(family);
  return test != nullptr ? tr(test->name) : QString::fromStdString(family);
}

QString testPurpose(const Protocol& protocol) {
  const ShippedTest* test = asShipped(protocol);
  return test != nullptr ? tr(test->purpose) : QString::fromStdString(protocol.description);
}

QString testDescription(const Protocol& protocol) {
  return asShipped(protocol) != nullptr ? tr(protocol.description.c_str())
                                        : QString::fromStdString(protocol.description);
}

QString testLength(const Protocol& protocol, const Prediction& predicted) {
  return inOneLine({countOf(protocol.scoredTrials().size(), "problem"),
                    predicted.length
                        ? tr("about %1 (predicted)").arg(countOf(predicted.length->count(), "minute"))
                        : QString()});
}

QString reliabilityText(const Prediction& predicted) {
  return predicted.reliability ? tr("Reliability %1 (predicted)").arg(figureText(*predicted.reliability, 2))
                               : QString();
}

QString chanceText(std::optional<double> chance) {
  if (!chance) {
    return "–";
  }
  return *chance < 0.005 ? tr("<1%") : tr("%1%").arg(qRound(*chance * 100));
}

int problemNumber(const Protocol& protocol, TrialIndex index) {
  const auto kindOf = [&](TrialIndex each) {
    return std::pair(protocol.block(each).role,
                     protocol.block(each).role == Role::Test && protocol.trial(each).isControl());
  };
  int number = 1;
  for (int block = 0; block <= index.block; ++block) {
    for (TrialIndex other{block, 0}; protocol.has(other) && other < index; ++other.trial) {
      number += kindOf(other) == kindOf(index) ? 1 : 0;
    }
  }
  return number;
}

QString problemName(const Protocol& protocol, TrialIndex index) {
  static const QRegularExpression onlyNumbered(R"(^(.*/)?[tpdc]?\d+$)");
  const std::array names{tr("Problem %1"), tr("Practice %1"), tr("Demonstration %1"),
                         tr("Motor baseline %1")};
  const Role role = protocol.block(index).role;
  const bool isControl = role == Role::Test && protocol.trial(index).isControl();
  const QString name = (isControl ? tr("Control %1") : names.at(static_cast<std::size_t>(role)))
                           .arg(problemNumber(protocol, index));
  const QString id = QString::fromStdString(protocol.trial(index).id);
  return onlyNumbered.match(id).hasMatch() ? name : QString("%1 (%2)").arg(name, id);
}

QString languageName(const std::string& language) {
  QString code = QString::fromStdString(language);
  const QLocale::Language known = QLocale::codeToLanguage(QString::fromStdString(baseLanguage(language)));
  if (known == QLocale::AnyLanguage) {
    return code;
  }
  const QString name = QLocale::languageToString(known);
  return language == baseLanguage(language) ? name : QString("%1 (%2)").arg(name, code);
}

}  // namespace towerlab
