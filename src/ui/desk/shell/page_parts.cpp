#include "ui/desk/shell/page_parts.h"

#include <QScreen>
#include <QScrollArea>

#include "drawing/colours.h"
#include "errors/error.h"

namespace towerlab {

namespace {

/// It asks for room for all that it holds, so that a dialog opens without scroll bars where it can.
class WholeScrollArea : public QScrollArea {
 public:
  QSize sizeHint() const override {
    return widget()->sizeHint().boundedTo(screen()->availableSize() - QSize(0, 90));
  }
};

QVBoxLayout* addNarrowColumn(QVBoxLayout* outer) {
  auto* sheet = new QWidget;
  sheet->setMaximumWidth(700);
  auto* centring = new QHBoxLayout;
  centring->addWidget(sheet);
  outer->addLayout(centring);
  auto* column = new QVBoxLayout(sheet);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(10);
  return column;
}

}  // namespace

QAction* Page::addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& work) {
  return addAction(text, keys, this, work);
}

PageColumns layOutPage(QWidget* page) {
  auto* area = new WholeScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(new QWidget);
  const PageColumns columns{new QVBoxLayout(area->widget()), new QVBoxLayout};
  columns.body->setContentsMargins(24, 16, 24, 0);
  columns.body->setSpacing(10);
  columns.footer->setContentsMargins(24, 4, 24, 16);
  auto* whole = new QVBoxLayout(page);
  whole->setContentsMargins(0, 0, 0, 0);
  whole->addWidget(area, 1);
  whole->addLayout(columns.footer);
  return columns;
}

PageColumns layOutSheet(QWidget* page, const QString& title) {
  const PageColumns outer = layOutPage(page);
  outer.body->addStretch();
  const PageColumns columns{addNarrowColumn(outer.body), addNarrowColumn(outer.footer)};
  outer.body->addStretch();
  columns.body->addWidget(makeHeading("title", title, 26));
  return columns;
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

QComboBox* makeChoice(const QString& objectName) {
  auto* box = new QComboBox;
  box->setObjectName(objectName);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumHeight(box->fontMetrics().height() + 12);
  return box;
}

QSpinBox* makeSpinBox(const QString& objectName, int least, int most) {
  auto* box = new QSpinBox;
  box->setObjectName(objectName);
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  box->setMinimumSize(3 * box->fontMetrics().height(), box->fontMetrics().height() + 12);
  return box;
}

QPushButton* makeCommandButton(const QString& objectName, const QString& text,
                               const std::function<void()>& work, Emphasis emphasis) {
  QPushButton* button = makeButton(objectName, text, emphasis);
  button->setAutoDefault(true);
  QObject::connect(button, &QPushButton::clicked, work);
  return button;
}

QPushButton* makeActionButton(const QString& objectName, const QString& text, QAction* action,
                              Emphasis emphasis) {
  QPushButton* button = makeCommandButton(objectName, text, [action] { action->trigger(); }, emphasis);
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

ErrorLabel::ErrorLabel(const QString& objectName) {
  setObjectName(objectName);
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setTextColour(this, colours::warning);
  hide();
}

void ErrorLabel::attempt(const std::function<void()>& work) {
  hide();
  try {
    work();
  } catch (const std::exception& error) {
    display(QString::fromStdString(asError(error).what()));
  }
}

void ErrorLabel::display(const QString& cause) {
  setText(cause);
  show();
}

}  // namespace towerlab
