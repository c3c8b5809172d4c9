#include "ui/desk/editor/editor_values.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include <cmath>

#include "drawing/lettering.h"
#include "exchange/csv/typed_values.h"

namespace towerlab {
namespace {

std::string settingPath(const EditorField& field) { return fmt::format("/settings/{}", field.setting->key); }

bool isPartOfSetting(const EditorField& field) {
  return field.isSetting() && field.path != settingPath(field);
}

bool takesNone(const EditorField& field) {
  return field.isSetting() && field.setting->isOptional && !isPartOfSetting(field);
}

/// Of a text in several languages, the editor shows the English, or else the first.
std::string pathOf(const EditorField& field, const ProtocolDraft& draft, DraftIndex index) {
  const OrderedJson* value = draft.find(index, field.path);
  if (value == nullptr || !value->is_object() || value->empty()) {
    return field.path;
  }
  return field.path + "/" + (value->contains("en") ? "en" : value->begin().key());
}

}  // namespace

QString textOfValue(const EditorField& field, const OrderedJson& value) {
  if (value.is_null() || value.is_object()) {
    return takesNone(field) ? tr("none") : QString();
  }
  if (field.kind == EditorField::Kind::Choice) {
    return QString::fromStdString(value.dump());
  }
  if (field.kind == EditorField::Kind::Seconds) {
    return QString::number(value.get<double>() / 1000, 'g', 9);
  }
  if (field.kind == EditorField::Kind::Attempts && value.is_string()) {
    return tr("until passed");
  }
  if (field.kind == EditorField::Kind::Words) {
    QStringList words;
    for (const OrderedJson& item : value) {
      words << QString::fromStdString(item.is_string() ? item.get<std::string>() : item.dump());
    }
    return words.join(", ");
  }
  return value.is_string() ? QString::fromStdString(value.get<std::string>())
                           : QString::fromStdString(value.dump()).remove('[').remove(']').replace(",", ", ");
}

OrderedJson valueOfText(const EditorField& field, const QString& text) {
  std::string typed = text.toStdString();
  if (field.kind == EditorField::Kind::Line || field.kind == EditorField::Kind::Lines) {
    return typed;
  }
  if (field.kind == EditorField::Kind::Choice) {
    return OrderedJson::parse(typed);
  }
  if (takesNone(field) && text.compare(tr("none"), Qt::CaseInsensitive) == 0) {
    return nullptr;
  }
  if (field.kind == EditorField::Kind::Words) {
    return typedList(typed);
  }
  if (field.kind == EditorField::Kind::Number) {
    constexpr double largest = 1e15;
    const double number = typedNumber(typed, -largest, largest).value();
    return number == std::floor(number) ? OrderedJson(static_cast<std::int64_t>(number))
                                        : OrderedJson(number);
  }
  if (field.kind == EditorField::Kind::Seconds) {
    const Millis time = typedDuration(typed).value();
    const bool allowsZero = field.isSetting() && field.setting->format.allowsZero;
    if ((time < Millis(1) && !allowsZero) || time > longestTime) {
      throw Error("it must be {}at most 24 hours", allowsZero ? "" : "more than 0, and ");
    }
    return time.count();
  }
  if (field.kind == EditorField::Kind::Counts) {
    OrderedJson counts = OrderedJson::array();
    for (const QString& part : text.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts)) {
      counts.push_back(typedCount(part.toStdString()).value());
    }
    return counts;
  }
  return field.kind == EditorField::Kind::Attempts &&
                 text.compare(tr("until passed"), Qt::CaseInsensitive) == 0
             ? OrderedJson("until_passed")
             : OrderedJson(typedCount(typed).value());
}

QString textOfField(const EditorField& field, const ProtocolDraft& draft, DraftIndex index) {
  const OrderedJson* value = draft.find(index, pathOf(field, draft, index));
  return value == nullptr ? QString() : textOfValue(field, *value);
}

QString fallbackOfField(const EditorField& field, const ProtocolDraft& draft, DraftIndex index) {
  // A setting is inherited as a whole, so any part of it hides all that lie further out.
  while (field.isSetting() && index.block &&
         (!isPartOfSetting(field) || draft.find(index, settingPath(field)) == nullptr)) {
    index = index.outer();
    if (QString text = textOfField(field, draft, index); !text.isEmpty()) {
      const auto option = std::ranges::find(field.options, text.toStdString(), &EditorField::Option::value);
      text = option == field.options.end() ? text : option->text;
      return index.block ? tr("%1 (block)").arg(text) : tr("%1 (protocol)").arg(text);
    }
  }
  return field.fallback;
}

void storeField(const EditorField& field, const QString& text, ProtocolDraft& draft, DraftIndex index) {
  try {
    const std::string path = pathOf(field, draft, index);
    if (const QString entry = text.trimmed(); !entry.isEmpty()) {
      draft.set(index, path, valueOfText(field, entry));
    } else if (path == "/id") {
      throw Error("{}", tr("it must not be empty").toStdString());
    } else {
      draft.clear(index, path);
    }
  } catch (const Error& error) {
    // The field's label replaces the keys and ids that lead up to the fault.
    throw Error("{}: {}", field.label.toStdString(), error.notice().text);
  }
}

}  // namespace towerlab
