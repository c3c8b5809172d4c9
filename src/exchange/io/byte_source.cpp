#include "exchange/io/byte_source.h"

#define ZLIB_CONST
#include <zlib.h>

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <cstdio>

#include "errors/error.h"

namespace towerlab {
namespace {

constexpr std::int64_t megabyte = 1 << 20;
/// Small enough to be decoded within the processor's cache.
constexpr std::int64_t pieceBytes = 32 << 10;

void readPlain(QFile& file, const TextSink& sink) {
  for (QByteArray bytes; !(bytes = file.read(pieceBytes)).isEmpty();) {
    sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
  }
  // On Windows, Qt takes the end of a pipe for an error.
  if (file.error() != QFile::NoError && (file.handle() != fileno(stdin) || std::feof(stdin) == 0)) {
    throw Error("cannot be read: {}", file.errorString().toStdString());
  }
}

/// Not gzread(), which silently drops all that follows a part whose header is damaged.
void readGzipped(QFile& file, const TextSink& sink) {
  constexpr int withGzipHeader = 16;
  z_stream stream{};
  int status = inflateInit2(&stream, withGzipHeader + MAX_WBITS);
  const auto end = qScopeGuard([&] { inflateEnd(&stream); });
  std::string bytes(megabyte, '\0');
  std::int64_t packedSize = 0;
  std::int64_t unpackedSize = 0;
  readPlain(file, [&](std::string_view packed) {
    packedSize += std::ssize(packed);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    while (stream.avail_in > 0 || (status != Z_STREAM_END && stream.avail_out == 0)) {
      // Gzipped files may be joined end to end.
      if (status == Z_STREAM_END) {
        inflateReset(&stream);
      }
      stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
      stream.avail_out = megabyte;
      status = inflate(&stream, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        throw Error("its gzip data is damaged");
      }
      unpackedSize += megabyte - stream.avail_out;
      if (unpackedSize > 32 * megabyte && unpackedSize / maxGzipRatio > packedSize - stream.avail_in) {
        throw Error("it unpacks to more than the limit of {} times its size", maxGzipRatio);
      }
      sink({bytes.data(), bytes.size() - stream.avail_out});
    }
  });
  if (status != Z_STREAM_END) {
    throw Error("its gzip data is cut short");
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
