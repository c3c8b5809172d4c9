#include <QTemporaryFile>

#include <map>

#include "crypto/sealing.h"
#include "exchange/csv/press_script_csv.h"
#include "exchange/csv/published_table.h"
#include "exchange/csv/typed_values.h"
#include "exchange/io/text_file.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/logged_session.h"
#include "platform/zip_archive.h"
#include "protocol/protocol_json.h"
#include "session/event_fields.h"
#include "session/participant_json.h"
#include "session/session_json.h"
#include "stats/norms/norm_set_json.h"
#include "stats/norms/profile.h"
#include "tables/catalogue.h"

// FUZZ_TARGET names the target. Each gives its input to a family of parsers, and uses what they accept. A
// parser may refuse with an Error, but what it has accepted must be written, read back and scored without
// one.

namespace towerlab::test {
namespace {

template <class Work>
void tolerate(const Work& work) {
  try {
    work();
    // NOLINTNEXTLINE(bugprone-empty-catch): refusing bad input is right
  } catch (const Error&) {
  }
}

/// Empty if `parse` refuses its input.
template <class Parse>
auto accepted(const Parse& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// Through the decoders of gzip and of text, as every file goes.
std::string decoded(std::string_view bytes) {
  static QTemporaryFile file;
  if (!file.open() || !file.resize(0) || !file.seek(0) || file.write(bytes.data(), std::ssize(bytes)) < 0 ||
      !file.flush()) {
    std::abort();
  }
  return readTextFile(file.fileName().toStdString(), 1);
}

/// What is typed into a field or an option, or stored in one cell.
void fuzzValues(std::string_view text) {
  if (const auto position = accepted([&] { return Position::parse(text); })) {
    require(Position::parse(position->text()) == *position);
  }
  tolerate([&] { Puzzle::parse(text); });
  tolerate([&] { parseProblemText(text); });
  tolerate([&] { parseDate(text, std::nullopt); });
  tolerate([&] { parseCount(text, 0, 1000); });
  tolerate([&] { parsePeg(text); });
  tolerate([&] { typedDuration(text); });
  tolerate([&] { typedNumber(text, 0, 100); });
  tolerate([&] { ColumnMap().add(text); });
  tolerate([&] { parseConditions(text); });
  tolerate([&] { parseIdentity(text); });
  tolerate([&] { fromHex(text); });
  asRecoveryKey(text);
}

void fuzzDocuments(std::string_view text) {
  if (const auto protocol = accepted([&] { return readUncheckedProtocol(text); })) {
    require(readUncheckedProtocol(std::string_view(protocol->canonicalJson)).canonicalJson ==
            protocol->canonicalJson);
    tolerate([&] { readStoredProtocol(std::string_view(protocol->canonicalJson)); });
  }
  const auto parsed = accepted([&] { return parseNormSet(text); });
  if (!parsed) {
    return;
  }
  const NormSet& norms = *parsed;
  require(normSetJson(parseNormSet(normSetJson(norms))) == normSetJson(norms));
  // A set may refuse a person who does not fit it.
  tolerate([&] {
    profileOf({.participant = {.demographics = {"female", 12}},
               .ageYears = 40,
               .family = norms.family,
               .isArtificial = true,
               .trials = norms.trials.value_or(1),
               .scores = std::vector<std::optional<double>>(normedMeasures().size(), 0.5)},
              norms);
  });
}

void fuzzTables(std::string_view bytes) {
  tolerate([&] {
    const std::string text = decoded(bytes);
    tolerate([&] { readPressScript(text); });
    NormSet norms{.title = "t", .family = "f", .inputDevice = "i", .sample = "s"};
    addPublishedTable(norms, readNormTable(text), {{"measure", "points"}, {"n", "50"}});
  });
}

void fuzzLogs(std::string_view bytes) {
  Spool spool;
  const LogOptions options;
  const auto log =
      accepted([&] { return splitLog(spool, spool.append(decoded(bytes)), options, {"P1.csv"}); });
  for (std::size_t part = 0; log && part < log->parts; ++part) {
    for (Session& session : log->read(part).sessions) {
      // Only scoring shows that the events of a JSON export cannot have happened.
      if (!isFromLog(session) && !accepted([&] { return score(session, 1); })) {
        continue;
      }
      const ScoredSession scored = score(std::move(session), 1);
      for (const Table table : {Table::Sessions, Table::Moves, Table::Events}) {
        for (const TableRow& row : rowsOf(table, scored)) {
          for (const Column<TableRow>& column : columnsOf(table)) {
            column.get(row);
          }
        }
      }
    }
  }
  if (log) {
    log->assumptions();
  }
}

/// The input is the XML of a workbook's parts, with a form feed between them, since a changed archive would
/// seldom pass its checksums. It is tried as an archive too.
void fuzzWorkbooks(std::string_view bytes) {
  const QByteArray whole(bytes.data(), std::ssize(bytes));
  tolerate([&] { readWorkbook(whole, 1); });
  const QList<QByteArray> parts = whole.split('\f');
  std::vector<std::pair<std::string, QByteArray>> files;
  for (const char* path :
       {"_rels/.rels", "_rels/book.xml.rels", "book.xml", "styles.xml", "strings.xml", "sheet.xml"}) {
    files.emplace_back(path, parts.value(std::ssize(files)));
  }
  tolerate([&] {
    for (const Worksheet& sheet : readWorkbook(QByteArray::fromStdString(zipArchive(files)), 1)) {
      std::set<std::size_t> widths;
      for (CsvScanner rows(sheet.csv, ','); rows.next();) {
        widths.insert(rows.cells().size());
      }
      require(widths.size() == 1);
    }
  });
}

}  // namespace
}  // namespace towerlab::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  using namespace towerlab::test;
  static const auto target = std::map<QString, void (*)(std::string_view)>{
      {"values", fuzzValues},
      {"documents", fuzzDocuments},
      {"tables", fuzzTables},
      {"workbooks", fuzzWorkbooks},
      {"logs", fuzzLogs}}.at(qEnvironmentVariable("FUZZ_TARGET"));
  target({bytes, size});
  return 0;
}
