#include "operations/protocols/protocol_files.h"

#include <nlohmann/json.hpp>

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include "exchange/io/output_file.h"
#include "exchange/io/text_file.h"
#include "operations/preferences.h"
#include "operations/protocols/load_protocol.h"
#include "platform/paths.h"
#include "protocol/generator/parallel_form.h"
#include "protocol/readable_json.h"
#include "protocol/shipped.h"

namespace towerlab {
namespace {

constexpr int mostRemembered = 40;
constexpr auto rememberedKey = "protocolFiles";

void remember(const QString& path) {
  QSettings settings = deskSettings();
  QStringList paths = settings.value(rememberedKey).toStringList();
  paths.prepend(QFileInfo(path).absoluteFilePath());
  paths.removeDuplicates();
  settings.setValue(rememberedKey, paths.mid(0, mostRemembered));
}

std::shared_ptr<const Protocol> loadIfValid(const QString& path) {
  try {
    return loadProtocol(path.toStdString());
  } catch (const Error&) {
    return nullptr;
  }
}

std::vector<OfferedProtocol> otherFormsBeside(const QFileInfo& file, const Protocol& protocol) {
  // The folder may be full of exports, which are not worth reading.
  constexpr qint64 largestSibling = 1'000'000;
  std::vector<OfferedProtocol> forms;
  for (const QFileInfo& sibling :
       protocol.form.empty() ? QFileInfoList() : file.dir().entryInfoList({"*.json"}, QDir::Files)) {
    const auto other = sibling.size() <= largestSibling ? loadIfValid(sibling.filePath()) : nullptr;
    if (other && other->family == protocol.family && other->form != protocol.form) {
      forms.push_back({sibling.filePath().toStdString(), other});
    }
  }
  return forms;
}

/// It leaves the shipped family, so that its scores are not compared with those of the real one.
std::string copyOfShipped(const std::string& text) {
  OrderedJson document = parseOrderedJson(text);
  const std::string id = document["id"];
  document["id"] = "my-" + id;
  document["title"] = "My copy of: " + document.value("title", id);
  document["source"] =
      fmt::format("Adapted from the built-in protocol {}. {}", id, document.value("source", ""));
  document.erase("family");
  document.erase("form");
  document.erase("revision");
  return document.dump();
}

void writeProtocol(const std::string& path, const std::string& text) {
  writeFile(path, [&](const TextSink& write) { write(text); });
  remember(QString::fromStdString(path));
}

}  // namespace

std::vector<OfferedProtocol> loadShippedProtocols() {
  std::vector<OfferedProtocol> offered;
  for (const ShippedProtocol& shipped : shippedProtocols()) {
    offered.push_back({std::string(shipped.id), loadProtocol(std::string(shipped.id))});
  }
  return offered;
}

std::vector<OfferedProtocol> loadOwnProtocols(const std::vector<std::string>& wanted) {
  QStringList paths = deskSettings().value(rememberedKey).toStringList();
  for (const std::string& name : wanted) {
    if (!name.empty() && !findShippedProtocol(name)) {
      paths << QString::fromStdString(name);
    }
  }
  paths.removeDuplicates();
  std::vector<OfferedProtocol> offered;
  for (const QString& path : paths) {
    if (auto protocol = loadIfValid(path)) {
      offered.push_back({path.toStdString(), std::move(protocol)});
    }
  }
  std::ranges::sort(offered, {},
                    [](const OfferedProtocol& each) { return std::tie(each.protocol->title, each.name); });
  return offered;
}

std::string adoptProtocolFile(const std::string& path) {
  const auto protocol = loadProtocol(path);
  const QFileInfo file(QString::fromStdString(path));
  for (const OfferedProtocol& other : otherFormsBeside(file, *protocol)) {
    remember(QString::fromStdString(other.name));
  }
  remember(file.filePath());
  return file.absoluteFilePath().toStdString();
}

std::shared_ptr<const Protocol> formOf(const std::string& name,
                                       const std::shared_ptr<const Protocol>& protocol,
                                       const std::string& form) {
  if (protocol->form == form) {
    return protocol;
  }
  std::vector<OfferedProtocol> forms =
      findShippedProtocol(name) ? loadShippedProtocols()
                                : otherFormsBeside(QFileInfo(QString::fromStdString(name)), *protocol);
  std::erase_if(forms, [&](const OfferedProtocol& each) {
    return each.protocol->family != protocol->family || each.protocol->form != form;
  });
  if (forms.empty()) {
    throw Error("{}: form {} is needed, but no valid file in the same folder has that form of the family {}",
                name, inQuotes(form), inQuotes(protocol->family));
  }
  if (forms.front().protocol->canonicalJson != forms.back().protocol->canonicalJson) {
    throw Error("{} and {} are both form {}; move one to another folder", forms.front().name,
                forms.back().name, inQuotes(form));
  }
  return forms.front().protocol;
}

bool needsEncoding(const std::string& path) {
  try {
    readTextFile(path, maxProtocolMegabytes);
    return false;
  } catch (const Error& error) {
    return error.cause() == Cause::Undecodable;
  }
}

std::string saveUtf8Copy(const std::string& path, const std::string& encoding) {
  const std::string text = readTextFile(path, maxProtocolMegabytes, encoding);
  const QFileInfo file(QString::fromStdString(path));
  const QString stem = file.dir().filePath(file.completeBaseName()) + "-utf8";
  QString copy = stem + ".json";
  for (int number = 2; QFileInfo::exists(copy); ++number) {
    copy = QString("%1-%2.json").arg(stem).arg(number);
  }
  writeFile(copy.toStdString(), [&](const TextSink& write) { write(text); });
  return copy.toStdString();
}

OpenedDraft openDraft(const std::string& name) {
  const std::string text = protocolText(name);
  if (findShippedProtocol(name)) {
    return {ProtocolDraft(copyOfShipped(text))};
  }
  return within(name, [&] { return OpenedDraft{ProtocolDraft(text), !Json::accept(text)}; });
}

void saveDraft(const std::string& path, const ProtocolDraft& draft) { writeProtocol(path, draft.text()); }

std::string pathOfForm(const std::string& path, int form) {
  static const QRegularExpression ending(R"((-a)?(\.json)?$)", QRegularExpression::CaseInsensitiveOption);
  const QString whole = QString::fromStdString(path);
  return fmt::format("{}-{}.json", whole.left(ending.match(whole).capturedStart()).toStdString(),
                     static_cast<char>('a' + form));
}

int savedFormCount(const std::string& path, const Protocol& protocol) {
  if (protocol.form != formName(0) || pathOfForm(path, 0) != path) {
    return 0;
  }
  int count = 1;
  for (; count < formCount(protocol); ++count) {
    const auto other = loadIfValid(QString::fromStdString(pathOfForm(path, count)));
    if (!other || other->family != protocol.family) {
      break;
    }
  }
  return count;
}

ProtocolDraft saveForms(const std::string& path, const ProtocolDraft& draft, int count) {
  std::vector<std::string> texts;
  texts.reserve(count);
  for (int form = 0; form < count; ++form) {
    texts.push_back(readableProtocol(parallelForm(draft.document(), formName(form))));
  }
  for (int form = 0; form < count; ++form) {
    writeProtocol(pathOfForm(path, form), texts[form]);
  }
  return ProtocolDraft(texts.front());
}

}  // namespace towerlab
