#include "platform/zip_archive.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <QBuffer>
#include <QScopeGuard>

#include <array>

#include "errors/error.h"

namespace towerlab {

namespace {

QBuffer& bufferOf(void* stream) { return *static_cast<QBuffer*>(stream); }

/// A temporary file would leave a name unsealed on the disk.
zlib_filefunc_def functionsFor(QBuffer& buffer) {
  return {[](void* opaque, const char* /*name*/, int /*mode*/) { return opaque; },
          [](void* /*opaque*/, void* stream, void* bytes, uLong size) {
            return static_cast<uLong>(std::max<qint64>(
                0, bufferOf(stream).read(static_cast<char*>(bytes), static_cast<qint64>(size))));
          },
          [](void* /*opaque*/, void* stream, const void* bytes, uLong size) {
            return static_cast<uLong>(
                bufferOf(stream).write(static_cast<const char*>(bytes), static_cast<qint64>(size)));
          },
          [](void* /*opaque*/, void* stream) { return static_cast<long>(bufferOf(stream).pos()); },
          [](void* /*opaque*/, void* stream, uLong offset, int origin) {
            QBuffer& bytes = bufferOf(stream);
            const qint64 from = origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size() : bytes.pos();
            const qint64 index = static_cast<qint64>(offset) + (origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : from);
            return index >= 0 && index <= bytes.size() && bytes.seek(index) ? 0L : -1L;
          },
          [](void* /*opaque*/, void* /*stream*/) { return 0; },
          [](void* /*opaque*/, void* /*stream*/) { return 0; },
          &buffer};
}

void requireWholeArchive(bool isWhole) {
  if (!isWhole) {
    throw Error("it is a damaged workbook or archive, or one that is cut short");
  }
}

QByteArray unzipCurrent(unzFile zip, qsizetype size) {
  QByteArray bytes(size, Qt::Uninitialized);
  // Closing compares the checksum.
  requireWholeArchive(unzOpenCurrentFile(zip) == UNZ_OK &&
                      unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(size)) == size &&
                      unzCloseCurrentFile(zip) == UNZ_OK);
  return bytes;
}

}  // namespace

std::string zipArchive(const std::vector<std::pair<std::string, QByteArray>>& files) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  zlib_filefunc_def functions = functionsFor(buffer);
  zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
  const zip_fileinfo undated{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  bool isWhole = zip != nullptr;
  for (const auto& [path, bytes] : files) {
    isWhole = isWhole &&
              zipOpenNewFileInZip(zip, path.c_str(), &undated, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                  Z_DEFAULT_COMPRESSION) == ZIP_OK &&
              zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
              zipCloseFileInZip(zip) == ZIP_OK;
  }
  if (zipClose(zip, nullptr) != ZIP_OK || !isWhole) {
    throw Error("the document could not be packed");
  }
  return buffer.data().toStdString();
}

std::map<std::string, QByteArray> unzip(QByteArray archive,
                                        const std::function<bool(const std::string&)>& isWanted,
                                        std::int64_t maxMegabytes) {
  QBuffer buffer(&archive);
  buffer.open(QIODevice::ReadOnly);
  zlib_filefunc_def functions = functionsFor(buffer);
  unzFile zip = unzOpen2("", &functions);
  requireWholeArchive(zip != nullptr);
  const auto close = qScopeGuard([zip] { unzClose(zip); });
  std::map<std::string, QByteArray> files;
  std::uint64_t room = maxMegabytes << 20;
  for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE; status = unzGoToNextFile(zip)) {
    std::array<char, 512> path{};
    unz_file_info64 entry{};
    requireWholeArchive(status == UNZ_OK && unzGetCurrentFileInfo64(zip, &entry, path.data(), path.size() - 1,
                                                                    nullptr, 0, nullptr, 0) == UNZ_OK);
    if (!isWanted(path.data())) {
      continue;
    }
    if (entry.uncompressed_size > room) {
      throw Error("it unpacks to more than the limit of {} MB", maxMegabytes);
    }
    room -= entry.uncompressed_size;
    files[path.data()] = unzipCurrent(zip, static_cast<qsizetype>(entry.uncompressed_size));
  }
  return files;
}

}  // namespace towerlab
