#include "ui/widgets/controls.h"

#include <QKeyEvent>

#include "drawing/colours.h"

namespace towerlab {

namespace {

/// A Return that is still held from the screen before must not press it.
class Button : public QPushButton {
 public:
  using QPushButton::QPushButton;

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    if (!event->isAutoRepeat()) {
      QPushButton::keyPressEvent(event);
    }
  }
};

}  // namespace

QLabel* makeLabel(const QString& objectName, const QString& text) {
  auto* label = new QLabel;
  label->setObjectName(objectName);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* makeWarningBar(const QString& objectName) {
  QLabel* bar = makeLabel(objectName);
  bar->setStyleSheet(QString("background: %1; color: %2; padding: 4px 12px;")
                         .arg(colours::warning.name(), colours::card.name()));
  return bar;
}

QLabel* makeQuietLabel(const QString& objectName, const QString& text) {
  QLabel* label = makeLabel(objectName, text);
  setTextColour(label, colours::quietInk);
  return label;
}

QLabel* makeHeading(const QString& objectName, const QString& text, int size) {
  QLabel* heading = makeLabel(objectName, text);
  setTextSize(heading, size, true);
  return heading;
}

QLineEdit* makeField(const QString& objectName, const QString& hint) {
  auto* field = new QLineEdit;
  field->setObjectName(objectName);
  field->setPlaceholderText(hint);
  field->setTextMargins(3, 3, 3, 3);
  return field;
}

QLineEdit* makeSecretField(const QString& objectName, const QString& hint) {
  QLineEdit* field = makeField(objectName, hint);
  field->setEchoMode(QLineEdit::Password);
  return field;
}

QComboBox* makeComboBox(const QString& objectName) {
  auto* box = new QComboBox;
  box->setObjectName(objectName);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumHeight(box->fontMetrics().height() + 12);
  return box;
}

void addTexts(QComboBox* box, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    box->addItem(QString::fromStdString(text), QString::fromStdString(text));
  }
}

QSpinBox* makeSpinBox(const QString& objectName, int least, int most) {
  auto* box = new QSpinBox;
  box->setObjectName(objectName);
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  box->setMinimumSize(3 * box->fontMetrics().height(), box->fontMetrics().height() + 12);
  return box;
}

QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis) {
  auto* button = new Button(text);
  button->setObjectName(objectName);
  const bool isPrimary = emphasis == Emphasis::Primary;
  const QColor fill = isPrimary ? colours::accent : colours::card;
  button->setStyleSheet(
      QString(
          "QPushButton { color: %1; background: %2; border: 2px solid %3; border-radius: 8px; outline: none;"
          " padding: 0.4em 1.2em; }"
          "QPushButton:hover, QPushButton:pressed { background: %4; }"
          "QPushButton:focus { border: 2px solid %5; text-decoration: underline; }"
          "QPushButton:disabled { color: %6; background: %7; border-color: %8; }")
          .arg((isPrimary ? colours::card : colours::accent).name(), fill.name(), colours::accent.name(),
               (isPrimary ? fill.darker(120) : colours::accentTint).name(), colours::ink.name(),
               colours::quietInk.name(), colours::page.name(), colours::line.name()));
  return button;
}

QPushButton* makeActionButton(const QString& objectName, const QString& text, QAction* action,
                              Emphasis emphasis) {
  QPushButton* button = makeCommandButton(objectName, text, action, &QAction::trigger, emphasis);
  button->setEnabled(action->isEnabled());
  QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
  button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
  return button;
}

void addCaptioned(QBoxLayout* row, const QString& caption, QWidget* field, int stretch) {
  auto* label = new QLabel(caption);
  label->setBuddy(field);
  row->addWidget(label);
  row->addWidget(field, stretch);
}

void showLines(QLabel* label, const QStringList& lines) {
  label->setText(lines.join('\n'));
  label->setVisible(!lines.isEmpty());
}

}  // namespace towerlab
