#include <QDirIterator>
#include <QRegularExpression>

#include <filesystem>

#include "support/workspace.h"

namespace towerlab::test {
namespace {

using Manual = Workspace;

QFileInfoList pagesUnder(const QString& folder) {
  QFileInfoList pages;
  for (QDirIterator files(folder, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
    pages << files.nextFileInfo();
  }
  return pages;
}

TEST_F(Manual, ItsExampleCommandsRun) {
  qputenv("PATH", QFileInfo(CLI_PROGRAM).absolutePath().toUtf8() + ":" + qgetenv("PATH"));
  const std::map<QString, std::vector<std::string>> interpreters{
      {"sh", {"sh", "-ec"}}, {"r", {RSCRIPT_PROGRAM, "-e"}}, {"python", {PYTHON_PROGRAM, "-c"}}};
  const QRegularExpression codeBlock("```(sh|r|python)\n([^`]*)```");
  std::map<QString, int> blocks;
  for (const QFileInfo& page : pagesUnder(SOURCE_DIR "/docs")) {
    // Each page must work from an empty folder.
    for (const QFileInfo& left :
         QDir(QString::fromStdString(path(""))).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
      std::filesystem::remove_all(left.filesystemFilePath());
    }
    link(SOURCE_DIR "/examples", "examples");
    const QString text = QString::fromStdString(read(page.absoluteFilePath().toStdString()));
    for (const QRegularExpressionMatch& block : codeBlock.globalMatch(text)) {
      const std::vector<std::string>& interpreter = interpreters.at(block.captured(1));
      const ProgramResult result = run(interpreter[0], {interpreter[1], block.captured(2).toStdString()});
      EXPECT_EQ(result.status, 0) << block.captured(2).toStdString() << result.err;
      ++blocks[block.captured(1)];
    }
  }
  EXPECT_EQ(blocks.size(), interpreters.size());
  EXPECT_GE(blocks["sh"], 6);
}

TEST_F(Manual, ItsLinksLeadSomewhere) {
  QFileInfoList pages = pagesUnder(SOURCE_DIR "/docs") + pagesUnder(SOURCE_DIR "/examples");
  pages << QFileInfo(SOURCE_DIR "/README.md") << QFileInfo(SOURCE_DIR "/CHANGELOG.md");
  const auto textOf = [this](const QFileInfo& page) {
    return QString::fromStdString(read(page.absoluteFilePath().toStdString()));
  };
  const QRegularExpression link(R"(\]\(([^):#]*)#?([^):]*)\))");
  for (const QFileInfo& page : pages) {
    for (const QRegularExpressionMatch& found : link.globalMatch(textOf(page))) {
      const QFileInfo target = found.captured(1).isEmpty() ? page : QFileInfo(page.dir(), found.captured(1));
      const auto hasHeading = [&] {
        return textOf(target)
            .toLower()
            .remove(QRegularExpression("[^\\w\n #-]"))
            .replace(' ', '-')
            .contains("#-" + found.captured(2) + "\n");
      };
      EXPECT_TRUE(target.exists() && (found.captured(2).isEmpty() || hasHeading()))
          << page.fileName().toStdString() << found.captured().toStdString();
    }
  }
}

}  // namespace
}  // namespace towerlab::test
