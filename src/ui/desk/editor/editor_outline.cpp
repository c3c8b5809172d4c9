#include "ui/desk/editor/editor_outline.h"

#include <QHeaderView>

#include "drawing/theme.h"
#include "report/sentences.h"

namespace towerlab {
namespace {

/// Items are kept where they can be, since one of them may be in the middle of being clicked.
void setChildCount(QTreeWidgetItem& parent, int count) {
  while (parent.childCount() > count) {
    delete parent.child(parent.childCount() - 1);
  }
  while (parent.childCount() < count) {
    parent.addChild(new QTreeWidgetItem);
  }
  parent.setExpanded(true);
}

}  // namespace

EditorOutline::EditorOutline() {
  setObjectName("outline");
  setAccessibleName(tr("Blocks and trials"));
  setHeaderLabels({tr("Blocks and trials"), tr("Moves")});
  headerItem()->setToolTip(1, tr("The fewest moves"));
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  header()->setMinimumSectionSize(fontMetrics().horizontalAdvance(headerItem()->text(1)) + sizes::aroundPage);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setUniformRowHeights(true);
  setIndentation(14);
  addTopLevelItem(new QTreeWidgetItem);
  // Later, since the choice may be refused, and the view is still making it.
  connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
    if (item != nullptr) {
      QMetaObject::invokeMethod(
          this, [this, index = indexOf(*item)] { Q_EMIT rowChosen(index); }, Qt::QueuedConnection);
    }
  });
}

void EditorOutline::display(const ProtocolDraft& draft, const Review& review, DraftIndex chosen) {
  const QSignalBlocker blocker(this);
  const Protocol& protocol = *draft.protocol();
  QFont bold = font();
  bold.setBold(true);
  QTreeWidgetItem* root = topLevelItem(0);
  root->setText(0, QString::fromStdString(protocol.title));
  root->setFont(0, bold);
  setChildCount(*root, static_cast<int>(protocol.blocks.size()));
  for (TrialIndex index; index.block < root->childCount(); index = {index.block + 1, 0}) {
    QTreeWidgetItem* block = root->child(index.block);
    block->setText(0, describe(protocol.block(index)));
    block->setFont(0, bold);
    setChildCount(*block, draft.trialCount(index.block));
    for (; index.trial < block->childCount(); ++index.trial) {
      const Trial& trial = protocol.trial(index);
      const auto structure = review.structures.find(trial.problem);
      const bool isKnown = structure != review.structures.end() && structure->second;
      const bool isFaulty = review.trialFaults.contains(index);
      QTreeWidgetItem* item = block->child(index.trial);
      const QString name = QString::fromStdString(
          trial.id + ": " +
          countOf(trial.problem.start.pieceCount(), trial.problem.puzzle.pieceNoun()).toStdString());
      item->setText(0, isFaulty ? "! " + name : name);
      item->setForeground(0, isFaulty ? colours::error : colours::ink);
      item->setText(1, isKnown ? QString::number(structure->second->minMoves) : QString("–"));
      item->setTextAlignment(1, Qt::AlignCenter);
    }
  }
  QTreeWidgetItem* item = chosen.block ? root->child(*chosen.block) : root;
  setCurrentItem(chosen.trial ? item->child(*chosen.trial) : item);
}

DraftIndex EditorOutline::indexOf(const QTreeWidgetItem& item) {
  const QTreeWidgetItem* parent = item.parent();
  if (parent == nullptr) {
    return {};
  }
  int row = 0;
  while (parent->child(row) != &item) {
    ++row;
  }
  return parent->parent() == nullptr ? DraftIndex{row} : DraftIndex{indexOf(*parent).block, row};
}

QString EditorOutline::describe(const Block& block) {
  const std::map<Role, QString> roles{{Role::Test, tr("Test")},
                                      {Role::Practice, tr("Practice")},
                                      {Role::Demo, tr("Demonstration")},
                                      {Role::Motor, tr("Motor baseline")}};
  const QString& role = roles.at(block.role);
  return block.id == nameOf(block.role) ? role
                                        : QString("%1: %2").arg(role, QString::fromStdString(block.id));
}

}  // namespace towerlab
