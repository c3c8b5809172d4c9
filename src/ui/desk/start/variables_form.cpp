#include "ui/desk/start/variables_form.h"

#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

#include <map>

#include "drawing/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"

namespace towerlab {
namespace {

QString enteredIn(const QWidget* input) {
  const auto* box = qobject_cast<const QComboBox*>(input);
  return box != nullptr ? box->currentData().toString() : input->property("text").toString();
}

void enterInto(QWidget* input, const QString& text) {
  if (auto* box = qobject_cast<QComboBox*>(input)) {
    box->setCurrentIndex(std::max(0, box->findData(text)));
  } else {
    input->setProperty("text", text);
  }
}

QString hintFor(const Variable& variable) {
  const auto figure = [](double number) { return QLocale().toString(number, 'g', 12); };
  QStringList parts{variable.isRequired ? VariablesForm::tr("Required") : VariablesForm::tr("Optional")};
  if (variable.least && variable.most) {
    parts << VariablesForm::tr("%1 to %2").arg(figure(*variable.least), figure(*variable.most));
  }
  if (variable.type == VariableType::Date) {
    parts << VariablesForm::tr("like 2026-03-04");
  }
  return parts.join(", ");
}

void setHint(QWidget* input, const QString& hint) {
  if (auto* box = qobject_cast<QComboBox*>(input)) {
    box->setItemText(0, hint);
  } else {
    input->setProperty("placeholderText", hint);
  }
}

}  // namespace

VariablesForm::VariablesForm() {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(sizes::betweenControls);
}

void VariablesForm::setVariables(std::vector<Variable> variables) {
  setVisible(!variables.empty());
  if (variables == variables_) {
    return;
  }
  std::map<std::string, QString> entered;
  for (std::size_t index = 0; index < inputs_.size(); ++index) {
    entered[variables_[index].name] = enteredIn(inputs_[index]);
  }
  clearLayout(layout());
  inputs_.clear();
  variables_ = std::move(variables);
  for (const Variable& variable : variables_) {
    QWidget* input = inputs_.emplace_back(makeInput(variable));
    enterInto(input, entered[variable.name]);
    layout()->addWidget(underCaption(QString::fromStdString(variable.caption()).replace("&", "&&"), input));
  }
  showAsEarlier({});
}

QWidget* VariablesForm::makeInput(const Variable& variable) const {
  const QString name = QString::fromStdString("variable_" + variable.name);
  if (variable.choices.empty() && variable.type != VariableType::YesNo) {
    QLineEdit* field = makeField(name, {});
    connect(field, &QLineEdit::textEdited, this, &VariablesForm::edited);
    return field;
  }
  QComboBox* box = makeComboBox(name);
  box->addItem({}, QString());
  addTexts(box, variable.choices);
  if (variable.type == VariableType::YesNo) {
    box->addItem(tr("Yes"), "1");
    box->addItem(tr("No"), "0");
  }
  connect(box, &QComboBox::activated, this, &VariablesForm::edited);
  return box;
}

void VariablesForm::showAsEarlier(std::span<const VariableValue> values) {
  for (std::size_t index = 0; index < inputs_.size(); ++index) {
    const Variable& variable = variables_[index];
    const VariableValue* earlier = findValue(values, variable);
    if (earlier == nullptr || !earlier->isKnown()) {
      setHint(inputs_[index], hintFor(variable));
      continue;
    }
    const QString yesOrNo = earlier->text == "1" ? tr("Yes") : tr("No");
    const QString text =
        variable.type == VariableType::YesNo ? yesOrNo : QString::fromStdString(earlier->text);
    setHint(inputs_[index], tr("As before: %1").arg(earlier->isSealed ? tr("(encrypted)") : text));
  }
}

void VariablesForm::enter(std::span<const VariableValue> values) {
  for (std::size_t index = 0; index < inputs_.size(); ++index) {
    if (const VariableValue* value = findValue(values, variables_[index])) {
      // A choice that the protocol no longer lists must not be cleared by saving.
      enterInto(inputs_[index], QString::fromStdString(value->text));
      inputs_[index]->setEnabled(!value->isSealed && enteredIn(inputs_[index]).toStdString() == value->text);
      if (!inputs_[index]->isEnabled()) {
        setHint(inputs_[index], value->isSealed ? tr("(encrypted)") : QString::fromStdString(value->text));
      }
    }
  }
}

void VariablesForm::clear() {
  for (QWidget* input : inputs_) {
    enterInto(input, {});
  }
}

std::vector<std::string> VariablesForm::entries() const {
  std::vector<std::string> all;
  for (std::size_t index = 0; index < inputs_.size(); ++index) {
    if (inputs_[index]->isEnabled()) {
      all.push_back(variables_[index].name + "=" + enteredIn(inputs_[index]).toStdString());
    }
  }
  return all;
}

}  // namespace towerlab
