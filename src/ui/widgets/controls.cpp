#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStyledItemDelegate>

#include <array>
#include <memory>

#include "drawing/theme.h"
#include "ui/widgets/look/icons.h"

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
  // Inside a button it would otherwise take the colour of that one's text.
  label->setForegroundRole(QPalette::WindowText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* makeWarningBar(const QString& objectName) {
  QLabel* bar = makeLabel(objectName);
  setLook(bar, "alarm");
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
  // Only this kind of list takes the theme's height for its rows.
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->setMaxVisibleItems(14);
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

  return box;
}

QPushButton* makeButton(const QString& objectName, const QString& text, Emphasis emphasis) {
  auto* button = new Button(text);
  button->setObjectName(objectName);
  setLook(button, std::array{"primary", "secondary", "link"}.at(static_cast<std::size_t>(emphasis)));
  button->setCursor(emphasis == Emphasis::Link ? Qt::PointingHandCursor : Qt::ArrowCursor);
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

QLabel* makeCaution(const QString& objectName, const QString& text) {
  QLabel* label = makeLabel(objectName, text);
  setLook(label, "caution");
  return label;
}

QLabel* makeCaption(const QString& text, QWidget* field) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setForegroundRole(QPalette::WindowText);
  label->setBuddy(field);
  setTextSize(label, sizes::label);
  setTextColour(label, colours::quietInk);
  return label;
}

QWidget* underCaption(const QString& caption, QWidget* field) {
  auto* whole = new QWidget;
  auto* column = new QVBoxLayout(whole);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(4);
  column->addWidget(makeCaption(caption, field));
  column->addWidget(field);
  return whole;
}

QLabel* makeChip(const QString& text, Tone tone) {
  QLabel* chip = makeLabel("chip", text);
  chip->setWordWrap(false);
  chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  setTextSize(chip, sizes::label);
  setLook(chip, std::array{"fact", "good", "doubt"}.at(static_cast<std::size_t>(tone)));
  return chip;
}

QLayout* afterIcon(const QString& iconName, QLabel* label) {
  auto* picture = new QLabel;
  picture->setPixmap(
      icon(iconName, colours::quietInk).pixmap(QSize(sizes::icon, sizes::icon), label->devicePixelRatio()));
  auto* row = new QHBoxLayout;
  row->setSpacing(sizes::betweenControls);
  row->addWidget(picture, 0, Qt::AlignTop);
  row->addWidget(label, 1);
  return row;
}

QPushButton* withIcon(const QString& iconName, QPushButton* button) {
  const QString look = button->property("look").toString();
  const QColor ordinary = look == "link" ? colours::accent : colours::ink;
  button->setIcon(icon(iconName, look == "primary" ? colours::card : ordinary));
  button->setIconSize({sizes::icon + 4, sizes::icon});
  return button;
}

QPushButton* makeIconButton(const QString& objectName, const QString& iconName, const QString& meaning) {
  QPushButton* button = makeButton(objectName, {}, Emphasis::Secondary);
  setLook(button, "icon");
  button->setIcon(icon(iconName));
  button->setIconSize({sizes::icon, sizes::icon});
  button->setFixedWidth(sizes::control);
  button->setAutoDefault(true);
  button->setToolTip(meaning);
  button->setAccessibleName(meaning);
  return button;
}

QPushButton* withMenu(QPushButton* button, const QList<QAction*>& actions) {
  button->setMenu(new QMenu(button));
  button->menu()->addActions(actions);
  button->setAutoDefault(true);
  return button;
}

QPushButton* makeDisclosure(const QString& objectName, const QString& text, QWidget* contents) {
  QPushButton* button = withIcon("chevron-right", makeButton(objectName, text, Emphasis::Link));
  button->setCheckable(true);
  button->setAutoDefault(true);
  contents->hide();
  QObject::connect(button, &QPushButton::toggled, contents, [button, contents](bool isOpen) {
    withIcon(isOpen ? "chevron-down" : "chevron-right", button);
    contents->setVisible(isOpen);
  });
  return button;
}

void clearLayout(QLayout* layout) {
  while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
    if (QWidget* widget = item->widget()) {
      // It may be the very button that led to this.
      widget->hide();
      widget->deleteLater();
    } else if (item->layout() != nullptr) {
      clearLayout(item->layout());
    }
  }
}

void levelCaptions(QFormLayout& form) {
  form.setLabelAlignment(Qt::AlignLeft | Qt::AlignTop);
  for (int row = 0; row < form.rowCount(); ++row) {
    const QLayoutItem* caption = form.itemAt(row, QFormLayout::LabelRole);
    if (auto* label = caption != nullptr ? qobject_cast<QLabel*>(caption->widget()) : nullptr) {
      QLayoutItem* field = form.itemAt(row, QFormLayout::FieldRole);
      if (field->widget() != nullptr) {
        field->widget()->ensurePolished();
      }
      const int height = std::min(sizes::control, field->sizeHint().height());
      label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
      label->setContentsMargins(0, std::max(0, height - label->fontMetrics().height()) / 2, 0, 0);
    }
  }
}

std::string chosenText(const QComboBox* box) { return box->currentData().toString().toStdString(); }

}  // namespace towerlab
