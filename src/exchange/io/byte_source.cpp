#include "exchange/io/byte_source.h"

#define ZLIB_CONST
#include <zlib.h>

#include <QFile>
#include <QFileInfo>

#include <cstdio>
#include <optional>

#include "errors/error.h"

namespace towerlab {
namespace {

constexpr std::int64_t megabyte = 1 << 20;

class Unpacker {
 public:
  Unpacker() {
    constexpr int withGzipHeader = 16;
    if (inflateInit2(&stream_, withGzipHeader + MAX_WBITS) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker() { inflateEnd(&stream_); }

  void unpack(std::string_view packed, const TextSink& sink) {
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = static_cast<uInt>(packed.size());
    while (stream_.avail_in > 0 || (!hasEnded_ && stream_.avail_out == 0)) {
      // Gzipped files may be joined end to end.
      if (hasEnded_) {
        inflateReset(&stream_);
      }
      stream_.next_out = reinterpret_cast<Bytef*>(unpacked_.data());
      stream_.avail_out = static_cast<uInt>(unpacked_.size());
      const int status = inflate(&stream_, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        throw Error("its gzip data is damaged");
      }
      hasEnded_ = status == Z_STREAM_END;
      if (stream_.total_out > 32 * megabyte && stream_.total_out / maxGzipRatio > stream_.total_in) {
        throw Error("it unpacks to more than the limit of {} times its size", maxGzipRatio);
      }
      sink({unpacked_.data(), unpacked_.size() - stream_.avail_out});
    }
  }

  bool hasEnded() const { return hasEnded_; }

 private:
  z_stream stream_{};
  std::string unpacked_ = std::string(megabyte, '\0');
  bool hasEnded_ = false;
};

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
  std::optional<Unpacker> unpacker;
  for (bool isFirst = true;; isFirst = false) {
    const QByteArray bytes = file.read(megabyte);
    if (file.error() != QFile::NoError) {
      throw Error("cannot be read: {}", file.errorString().toStdString());
    }
    if (bytes.isEmpty()) {
      break;
    }
    if (isFirst && bytes.startsWith("\x1F\x8B")) {
      unpacker.emplace();
    }
    const std::string_view piece(bytes.constData(), bytes.size());
    if (unpacker) {
      unpacker->unpack(piece, give);
    } else {
      give(piece);
    }
  }
  if (unpacker && !unpacker->hasEnded()) {
    throw Error("its gzip data is cut short");
  }
}

}  // namespace towerlab
