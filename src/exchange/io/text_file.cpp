#include "exchange/io/text_file.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include "exchange/io/byte_source.h"
#include "platform/decoder.h"

namespace towerlab {
namespace {

bool isArchive(std::string_view start) { return start.starts_with("PK\x03\x04"); }

/// In blocks of a fixed size, which the compiler counts many bytes at a time.
qsizetype countLineFeeds(QByteArrayView text) {
  constexpr qsizetype block = 128;
  qsizetype count = 0;
  for (; text.size() >= block; text = text.sliced(block)) {
    std::uint8_t inBlock = 0;
    for (qsizetype index = 0; index < block; ++index) {
      inBlock += static_cast<std::uint8_t>(text.data()[index] == '\n');
    }
    count += inBlock;
  }
  return count + std::ranges::count(text, '\n');
}

class TextDecoder {
 public:
  TextDecoder(const std::string& encoding, const TextSink& sink)
      : name_(encoding.empty() ? "UTF-8" : encoding), sink_(sink) {}

  void take(std::string_view bytes) {
    if (bytes.empty()) {
      return;
    }
    if (!decoder_) {
      begin(bytes);
    }
    QString text = decoder_->decode(bytes);
    // Old DOS programs end a file with Ctrl-Z.
    text.chop(text.endsWith(u'\x1A') ? 1 : 0);
    if (text.contains(QChar::Null)) {
      const qsizetype line = lineAt(text, text.indexOf(QChar::Null));
      sink_(text.remove(QChar::Null).toStdString());
      throw Error(Cause::Undecodable, "not a text file, or a damaged one: line {} has zero bytes", line)
          .offering(Option::Encoding, "reads it, if it is UTF-16", "UTF-16LE");
    }
    const QByteArray utf8 = text.toUtf8();
    sink_({utf8.constData(), static_cast<std::size_t>(utf8.size())});
    if (decoder_->hasError()) {
      refuse(lineAt(text, text.indexOf(QChar::ReplacementCharacter)));
    }
    linesGiven_ += countLineFeeds(utf8);
  }

  void finish() {
    if (decoder_ && decoder_->endsWithinCharacter()) {
      refuse(linesGiven_ + 1);
    }
  }

 private:
  void begin(std::string_view bytes) {
    if (isArchive(bytes)) {
      throw Error(Cause::ForeignFile, "a workbook or an archive, not a text file");
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
      throw Error(Cause::ForeignFile,
                  "an old Office file, or one with a password; save it as xlsx with no password, or as CSV");
    }
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
      name_ = QStringConverter::nameForEncoding(*marked);
    }
    decoder_ = decoderFor(name_);
    if (!decoder_) {
      throw Error("{} is not a known encoding", inQuotes(name_));
    }
  }

  qsizetype lineAt(QStringView text, qsizetype index) const {
    const QStringView before = text.left(index);
    return linesGiven_ + std::max(before.count(u'\n'), before.count(u'\r')) + 1;
  }

  [[noreturn]] void refuse(qsizetype line) const {
    throw Error(Cause::Undecodable, "it is not valid {} text, so save the file as UTF-8 or name its encoding",
                name_)
        .at(fmt::format("line {}", line))
        .offering(Option::Encoding, "is the usual one in western Europe", "windows-1252");
  }

  std::string name_;
  const TextSink& sink_;
  std::unique_ptr<Decoder> decoder_;
  qsizetype linesGiven_ = 0;
};

}  // namespace

bool isKnownEncoding(const std::string& name) { return !name.empty() && decoderFor(name); }

void readText(const std::string& path, std::int64_t maxMegabytes, const std::string& encoding,
              const TextSink& sink) {
  TextDecoder decoder(encoding, sink);
  readBytes(path, maxMegabytes, [&](std::string_view bytes) { decoder.take(bytes); });
  decoder.finish();
}

std::vector<Worksheet> readTextOrSheets(const std::string& path, std::int64_t maxMegabytes,
                                        const std::string& encoding, const TextSink& sink) {
  TextDecoder decoder(encoding, sink);
  std::optional<bool> isWorkbook;
  QByteArray archive;
  readBytes(path, maxMegabytes, [&](std::string_view bytes) {
    isWorkbook = isWorkbook.value_or(isArchive(bytes));
    if (!*isWorkbook) {
      decoder.take(bytes);
    } else if (archive.append(bytes).size() > maxWorkbookMegabytes << 20) {
      throw Error(Cause::ForeignFile, "a workbook or an archive that is larger than the limit of {} MB",
                  maxWorkbookMegabytes);
    }
  });
  decoder.finish();
  // XML takes about eight times the room of CSV.
  return archive.isEmpty()
             ? std::vector<Worksheet>()
             : readWorkbook(std::move(archive), 8 * std::min(maxMegabytes, maxWorkbookMegabytes));
}

std::string readTableFile(const std::string& path, std::int64_t maxMegabytes, const std::string& encoding) {
  std::string text;
  const std::vector<Worksheet> sheets =
      readTextOrSheets(path, maxMegabytes, encoding, [&](std::string_view more) { text += more; });
  if (sheets.size() > 1) {
    std::vector<std::string> names;
    std::ranges::transform(sheets, std::back_inserter(names),
                           [](const Worksheet& sheet) { return inQuotes(sheet.name); });
    throw Error("it has several sheets ({}); hide all but the one with the table", firstFew(names));
  }
  if (!sheets.empty() && sheets.front().fault) {
    throw Error::of(*sheets.front().fault);
  }
  return sheets.empty() ? text : sheets.front().csv;
}

std::string readTextFile(const std::string& path, std::int64_t maxMegabytes, const std::string& encoding) {
  std::string text;
  readText(path, maxMegabytes, encoding, [&](std::string_view more) { text += more; });
  return text;
}

std::string previewText(const std::string& path, const std::string& encoding) {
  constexpr qsizetype mostLines = 4;
  static const QRegularExpression telling(R"([^\r\n]{0,30}[^\x00-\x7F][^\r\n]{0,30})");
  QStringList lines;
  try {
    readText(path, maxLogMegabytes, encoding, [&](std::string_view text) {
      for (const QRegularExpressionMatch& found : telling.globalMatch(QString::fromUtf8(text))) {
        lines << found.captured();
        if (lines.size() == mostLines) {
          throw Error("that is enough");
        }
      }
    });
    // NOLINTNEXTLINE(bugprone-empty-catch): what was read so far shows how well the encoding fits
  } catch (const Error&) {
  }
  return lines.join('\n').toStdString();
}

}  // namespace towerlab
