#pragma once

#include <cstdint>
#include <string>

#include "errors/error.h"
#include "exchange/io/output_file.h"
#include "exchange/workbook/workbook.h"

namespace towerlab {

constexpr std::int64_t maxProtocolMegabytes = 4;
constexpr std::int64_t maxNormTableMegabytes = 4;
constexpr std::int64_t maxScriptMegabytes = 16;
constexpr std::int64_t maxLogMegabytes = 16'384;
constexpr std::int64_t maxWorkbookMegabytes = 64;

bool isKnownEncoding(const std::string& name);

/// Gives the file piece by piece as UTF-8, plain or gzipped. It is read as its byte-order mark says, or else
/// as `encoding`, or else as UTF-8. `-` is standard input. Before it throws for bytes that it cannot decode,
/// it gives what it can make of their piece, so that the caller can tell what kind of file it is.
void readText(const std::string& path, std::int64_t maxMegabytes, const std::string& encoding,
              const TextSink& sink);

std::string readTextFile(const std::string& path, std::int64_t maxMegabytes,
                         const std::string& encoding = {});

/// As readText(), but for an xlsx workbook it gives no text, and returns the sheets.
std::vector<Worksheet> readTextOrSheets(const std::string& path, std::int64_t maxMegabytes,
                                        const std::string& encoding, const TextSink& sink);

/// A text file, or a workbook's only sheet as CSV.
std::string readTableFile(const std::string& path, std::int64_t maxMegabytes, const std::string& encoding);

/// The first few lines that have characters beyond ASCII when the file is read in that encoding.
std::string previewText(const std::string& path, const std::string& encoding);

}  // namespace towerlab
