#pragma once

#include <QStringList>
#include <QTextDocument>

#include <vector>

// The manual, which is compiled in. A place is a page and perhaps a heading, like
// `clinicians/results.md#compare-visits`.

namespace towerlab {

constexpr auto manualMarkdown =
    QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) | QTextDocument::MarkdownNoHTML;

struct ManualEntry {
  QString guide;
  QString title;
  QString page;
};

/// In the order of the contents page.
const std::vector<ManualEntry>& manualContents();

/// Its Markdown. Empty if there is no such page.
QString manualText(const QString& page);

/// Where a link on `page` leads.
QString placeOfLink(const QString& page, const QString& link);

QString anchorOf(const QString& heading);

struct ManualMatch {
  QString place;
  /// The page's title, and the heading.
  QString title;
  QString excerpt;
};

/// Without those like "the", unless there are no others.
QStringList searchWordsIn(const QString& typed);

/// The sections that have all the words, the best first.
std::vector<ManualMatch> searchManual(const QStringList& words);

}  // namespace towerlab
