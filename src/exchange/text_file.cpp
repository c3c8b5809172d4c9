#include "exchange/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>
#include <cstdio>

#include "puzzle/error.h"

namespace towerlab {
namespace {

/// Qt's own decoders stop at Latin-1, from which this differs in 32 places.
std::string fromWindows1252(std::string_view bytes) {
  constexpr std::u16string_view from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  QString text = QString::fromLatin1(bytes.data(), std::ssize(bytes));
  for (QChar& letter : text) {
    if (letter.unicode() >= 0x80 && letter.unicode() < 0x80 + from0x80.size()) {
      letter = from0x80[letter.unicode() - 0x80];
    }
  }
  return text.toStdString();
}

/// By its byte-order mark, or without one, by the zero byte beside a first letter in ASCII.
std::optional<QStringConverter::Encoding> declaredEncoding(std::string_view bytes) {
  if (const auto marked = QStringConverter::encodingForData(bytes)) {
    return marked;
  }
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
  }
  return std::nullopt;
}

std::string readBytes(QFile& file, std::int64_t maxMegabytes) {
  constexpr qint64 megabyte = 1 << 20;
  std::string bytes;
  while (std::max<qint64>(file.size(), std::ssize(bytes)) <= maxMegabytes * megabyte) {
    const QByteArray more = file.read(megabyte);
    if (file.error() != QFile::NoError) {
      throw Error("cannot be read: {}", file.errorString().toStdString());
    }
    if (more.isEmpty()) {
      return bytes;
    }
    bytes.append(more.constData(), more.size());
  }
  throw Error("larger than the limit of {} MB", maxMegabytes);
}

}  // namespace

std::string decodeText(std::string bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error("a workbook or an archive, not a text file; save it as CSV");
  }
  if (const auto encoding = declaredEncoding(bytes)) {
    QStringDecoder decoder(*encoding);
    const QString text = decoder(QByteArrayView(bytes));
    if (decoder.hasError()) {
      throw Error("not valid {} text", QStringConverter::nameForEncoding(*encoding));
    }
    bytes = text.toStdString();
  } else if (!QByteArrayView(bytes).isValidUtf8()) {
    bytes = fromWindows1252(bytes);
  }
  if (bytes.find('\0') != std::string::npos) {
    throw Error("not a text file");
  }
  // Old DOS programs end a file with Ctrl-Z.
  if (bytes.ends_with('\x1A')) {
    bytes.pop_back();
  }
  return bytes;
}

std::string readTextFile(const std::string& path, std::int64_t maxMegabytes) {
  QFile file(QString::fromStdString(path));
  if (path != "-" && !file.exists()) {
    throw Error("no such file");
  }
  if (QFileInfo(file).isDir()) {
    throw Error("a folder, not a file");
  }
  if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly))) {
    throw Error("cannot be read: {}", file.errorString().toStdString());
  }
  return decodeText(readBytes(file, maxMegabytes));
}

}  // namespace towerlab
