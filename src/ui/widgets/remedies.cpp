#include "ui/widgets/remedies.h"

#include <QWidget>

#include <algorithm>

#include "drawing/lettering.h"
#include "report/sentences.h"

namespace towerlab {
namespace {

RemedyAction* findRemedyAction(const Remedy& remedy, const QWidget* widget) {
  for (; widget != nullptr; widget = widget->parentWidget()) {
    for (RemedyAction* action : widget->findChildren<RemedyAction*>(Qt::FindDirectChildrenOnly)) {
      if (action->isEnabled() && action->standsFor(remedy)) {
        return action;
      }
    }
  }
  return nullptr;
}

}  // namespace

RemedyAction::RemedyAction(QWidget* owner, Option option, const QString& text, std::string value)
    : QAction(QString(text).remove('&'), owner), option_(option), value_(std::move(value)) {}

bool RemedyAction::standsFor(const Remedy& remedy) const {
  return remedy.option == option_ && (value_.empty() || remedy.value == value_);
}

QString RemedyAction::labelFor(const Remedy& remedy) const {
  return remedy.value == value_ ? text() : tr("%1: %2").arg(text(), QString::fromStdString(remedy.value));
}

std::vector<OfferedRemedy> offeredRemedies(const std::vector<Notice>& notices, const QWidget* widget) {
  std::vector<OfferedRemedy> offered;
  for (const Notice& notice : notices) {
    for (const Remedy& remedy : notice.remedies) {
      RemedyAction* action = findRemedyAction(remedy, widget);
      if (action != nullptr &&
          std::ranges::count(offered, action->labelFor(remedy), &OfferedRemedy::label) == 0) {
        offered.push_back({action, action->labelFor(remedy), sentenceOf(remedy.effect),
                           QString::fromStdString(remedy.value)});
      }
    }
  }
  return offered;
}

QString restoreAdvice(const Notice& notice, const QWidget* widget) {
  const auto restore = std::ranges::find(notice.remedies, Option::Recover, &Remedy::option);
  return restore == notice.remedies.end() || findRemedyAction(*restore, widget) != nullptr
             ? QString()
             : "\n" + RemedyAction::tr("Open the main window, and see Data, Restore.");
}

QString noticeText(const Notice& notice, const QWidget* widget) {
  const std::string message = notice.message();
  // The desk's own are sentences already.
  return (message.ends_with('.') ? QString::fromStdString(message) : sentenceOf(message)) +
         restoreAdvice(notice, widget);
}

}  // namespace towerlab
