#pragma once

#include <QAction>

#include <vector>

#include "errors/notice.h"

// A window says what it can do about a refusal by owning RemedyActions. Whatever shows an error looks for
// them in the widgets around it, and leaves out the remedies that none of them offers.
namespace towerlab {

class RemedyAction : public QAction {
  Q_OBJECT

 public:
  /// With a `value`, it stands only for the remedies that give the option that value.
  RemedyAction(QWidget* owner, Option option, const QString& text, std::string value = {});

  bool standsFor(const Remedy& remedy) const;
  /// With the remedy's value, unless the text says that already.
  QString labelFor(const Remedy& remedy) const;

 Q_SIGNALS:
  /// `value` may be empty, or only an example.
  void chosen(const QString& value);

 private:
  Option option_;
  std::string value_;
};

struct OfferedRemedy {
  RemedyAction* action;
  QString label;
  /// What choosing it does, as a sentence of its own.
  QString effect;
  QString value;
};

/// Those that `widget` or a widget around it offers, each once.
std::vector<OfferedRemedy> offeredRemedies(const std::vector<Notice>& notices, const QWidget* widget);

/// Where to restore the database, if the notice calls for that and `widget` cannot offer it now. Otherwise
/// empty.
QString restoreAdvice(const Notice& notice, const QWidget* widget);

/// A notice as a sentence, and that advice.
QString noticeText(const Notice& notice, const QWidget* widget);

}  // namespace towerlab
