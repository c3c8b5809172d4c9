#include "ui/desk/help/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QUrl>

#include <map>

namespace towerlab {
namespace {

struct ManualSection {
  QString place;
  QString pageTitle;
  QString heading;
  QString text;
};

std::vector<ManualEntry> readContents() {
  static const QRegularExpression link(R"(^- \[(.+)\]\((.+)\))");
  std::vector<ManualEntry> entries;
  QString guide;
  for (const QString& line : manualText("README.md").split('\n')) {
    guide = line.startsWith("## ") ? line.mid(3) : guide;
    // The contributors' pages are listed, but not compiled in.
    if (const QRegularExpressionMatch found = link.match(line);
        found.hasMatch() && QFile::exists(":/manual/" + found.captured(2))) {
      entries.push_back({guide, found.captured(1), found.captured(2)});
    }
  }
  return entries;
}

std::vector<ManualSection> readSections() {
  std::vector<ManualSection> sections;
  for (const ManualEntry& entry : manualContents()) {
    QTextDocument document;
    document.setMarkdown(manualText(entry.page), manualMarkdown);
    sections.push_back({entry.page, entry.title, {}, {}});
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
      if (block.blockFormat().headingLevel() > 0) {
        sections.push_back({entry.page + '#' + anchorOf(block.text()), entry.title, block.text(), {}});
      } else {
        sections.back().text += block.text().remove(QChar::ObjectReplacementCharacter) +
                                (QTextCursor(block).currentTable() != nullptr ? " · " : " ");
      }
    }
  }
  return sections;
}

/// 0 if it lacks any of the words.
qsizetype relevanceOf(const ManualSection& section, const QStringList& words) {
  qsizetype sum = 0;
  for (const QString& word : words) {
    const auto count = [&](const QString& text) { return text.count(word, Qt::CaseInsensitive); };
    const qsizetype own = (10 * count(section.heading)) + (5 * count(section.pageTitle)) +
                          std::min<qsizetype>(count(section.text), 4);
    if (own == 0) {
      return 0;
    }
    sum += own;
  }
  // Clinicians have the least time to look further.
  return section.place.startsWith("clinicians/") ? sum + 4 : sum;
}

QString excerptOf(const QString& text, const QString& word) {
  const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
  const qsizetype begin = found < 80 ? 0 : text.lastIndexOf(' ', found - 60) + 1;
  const qsizetype end = text.indexOf(' ', begin + 180);
  return (begin > 0 ? "… " : "") + text.mid(begin, end < 0 ? -1 : end - begin).simplified() +
         (end < 0 ? "" : " …");
}

}  // namespace

const std::vector<ManualEntry>& manualContents() {
  static const std::vector<ManualEntry> entries = readContents();
  return entries;
}

QString manualText(const QString& page) {
  QFile file(":/manual/" + page);
  return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString placeOfLink(const QString& page, const QString& link) {
  return QUrl('/' + page).resolved(link).toString().mid(1);
}

QString anchorOf(const QString& heading) {
  static const QRegularExpression punctuation(R"([^\w -])");
  return heading.toLower().remove(punctuation).replace(' ', '-');
}

QStringList searchWordsIn(const QString& typed) {
  static const QStringList common = QString("a an the to of in on for and is do i my how what").split(' ');
  const QStringList all = typed.split(' ', Qt::SkipEmptyParts);
  QStringList words = all;
  words.removeIf([](const QString& word) { return common.contains(word, Qt::CaseInsensitive); });
  return words.isEmpty() ? all : words;
}

std::vector<ManualMatch> searchManual(const QStringList& words) {
  static const std::vector<ManualSection> sections = readSections();
  std::multimap<qsizetype, const ManualSection*, std::greater<>> ranked;
  for (const ManualSection& section : sections) {
    if (const qsizetype relevance = relevanceOf(section, words); relevance > 0) {
      ranked.emplace(relevance, &section);
    }
  }
  std::vector<ManualMatch> matches;
  matches.reserve(ranked.size());
  for (const auto& [relevance, section] : ranked) {
    matches.push_back({section->place,
                       section->pageTitle + (section->heading.isEmpty() ? "" : " › " + section->heading),
                       excerptOf(section->text, words.front())});
  }
  return matches;
}

}  // namespace towerlab
