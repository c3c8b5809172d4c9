#include "exchange/io/byte_source.h"

#include <zlib.h>

#include <QFile>
#include <QFileInfo>
#include <QTemporaryFile>

#include <cstdio>

#include "errors/error.h"
#include "platform/process.h"

namespace towerlab {
namespace {

constexpr std::int64_t megabyte = 1 << 20;

void readPlain(QFile& file, const TextSink& sink) {
  for (QByteArray bytes; !(bytes = file.read(megabyte)).isEmpty();) {
    sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
  }
  if (file.error() != QFile::NoError) {
    throw Error("cannot be read: {}", file.errorString().toStdString());
  }
}

/// From a copy, since a pipe does not tell its size.
void readGzipped(QFile& file, const TextSink& sink) {
  QTemporaryFile copy;
  bool isCopied = copy.open();
  readPlain(file, [&](std::string_view bytes) {
    isCopied = isCopied && copy.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
  });
  if (!isCopied || !copy.seek(0)) {
    throw Error(Cause::System, "cannot write a temporary file: {}", copy.errorString().toStdString());
  }
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> packed(gzdopen(duplicateDescriptor(copy.handle()), "rb"),
                                                          gzclose);
  std::string bytes(megabyte, '\0');
  std::int64_t unpacked = 0;
  for (int count = 0; (count = gzread(packed.get(), bytes.data(), megabyte)) > 0;) {
    unpacked += count;
    if (unpacked > 32 * megabyte && unpacked / maxGzipRatio > copy.size()) {
      throw Error("it unpacks to more than the limit of {} times its size", maxGzipRatio);
    }
    sink(std::string_view(bytes).substr(0, count));
  }
  int status = Z_MEM_ERROR;
  gzerror(packed.get(), &status);
  if (status != Z_OK) {
    throw Error("its gzip data is {}", status == Z_BUF_ERROR ? "cut short" : "damaged");
  }
}

void openToRead(QFile& file, const std::string& path) {
  if (path != "-" && !file.exists()) {
    throw Error("no such file");
  }
  if (path != "-" && QFileInfo(file).isDir()) {
    throw Error("a folder, not a file");
  }
  if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly | QFile::Unbuffered))) {
    throw Error("cannot be read: {}", file.errorString().toStdString());
  }
}

}  // namespace

void readBytes(const std::string& path, std::int64_t maxMegabytes, const TextSink& sink) {
  QFile file(QString::fromStdString(path));
  openToRead(file, path);
  std::int64_t given = 0;
  const TextSink give = [&](std::string_view bytes) {
    given += std::ssize(bytes);
    if (std::max<std::int64_t>(file.size(), given) > maxMegabytes * megabyte) {
      throw Error("larger than the limit of {} MB", maxMegabytes);
    }
    sink(bytes);
  };
  (file.peek(2) == "\x1F\x8B" ? readGzipped : readPlain)(file, give);
}

}  // namespace towerlab
