#include "support/workspace.h"

#include <QDir>

#include "exchange/csv_scanner.h"

namespace towerlab::test {

Columns columnsIn(const std::string& csv) {
  CsvScanner scanner(csv, ',');
  scanner.next();
  const std::vector<std::string> header = scanner.cells();
  Columns columns;
  while (scanner.next()) {
    EXPECT_EQ(scanner.cells().size(), header.size());
    for (std::size_t i = 0; i < header.size(); ++i) {
      columns[header[i]].push_back(scanner.cells().at(i));
    }
  }
  return columns;
}

Workspace::Workspace() : folder_(QDir::tempPath() + "/Zoë 研究 #1?%20 XXXXXX") {
  qputenv("HOME", folder_.path().toUtf8());
  qunsetenv("XDG_DATA_HOME");
}

std::string Workspace::path(const std::string& name) const {
  return folder_.path().toStdString() + "/" + name;
}

std::string Workspace::write(const std::string& name, std::string_view contents) const {
  QFile file(QString::fromStdString(path(name)));
  EXPECT_TRUE(file.open(QFile::WriteOnly));
  file.write(contents.data(), std::ssize(contents));
  return path(name);
}

std::string Workspace::read(const std::string& name) const {
  QFile file(QDir(folder_.path()).filePath(QString::fromStdString(name)));
  EXPECT_TRUE(file.open(QFile::ReadOnly)) << name;
  return file.readAll().toStdString();
}

std::map<std::string, std::string> Workspace::files() const {
  std::map<std::string, std::string> contents;
  for (const QString& name : QDir(folder_.path()).entryList(QDir::Files)) {
    contents[name.toStdString()] = read(name.toStdString());
  }
  return contents;
}

void Workspace::start(QProcess& process, const std::string& program,
                      const std::vector<std::string>& arguments) const {
  QStringList list;
  for (const std::string& argument : arguments) {
    list << QString::fromStdString(argument);
  }
  process.setWorkingDirectory(folder_.path());
  process.start(QString::fromStdString(program), list);
  EXPECT_TRUE(process.waitForStarted()) << program;
}

ProgramResult Workspace::run(const std::string& program, const std::vector<std::string>& arguments) const {
  QProcess process;
  start(process, program, arguments);
  process.closeWriteChannel();
  EXPECT_TRUE(process.waitForFinished(120'000));
  return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
          process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

std::string Workspace::output(const std::vector<std::string>& arguments) const {
  const ProgramResult result = cli(arguments);
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

Columns Workspace::exported(const std::string& table) const {
  return columnsIn(output({"export", "--db", "study.db", "--table", table}));
}

}  // namespace towerlab::test
