#include "ui/desk/protocol_box.h"

#include <QGridLayout>

#include "operations/load_protocol.h"
#include "protocol/shipped.h"

namespace towerlab {

ProtocolBox::ProtocolBox(Desk& desk, std::function<void(std::shared_ptr<const Protocol>)> onChosen)
    : desk_(desk),
      onChosen_(std::move(onChosen)),
      list_(makeChoice("protocol")),
      description_(makeQuietLabel("protocolDescription")) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->addWidget(list_, 0, 0);
  grid->addWidget(makeCommandButton("openProtocol", tr("&Open a file…"), [this] { openFile(); }), 0, 1);
  grid->addWidget(description_, 1, 0, 1, 2);
  grid->setColumnStretch(0, 1);
  setFocusProxy(list_);
  for (const ShippedProtocol& shipped : shippedProtocols()) {
    const std::string id(shipped.id);
    add(QString::fromStdString(id), loadProtocol(id));
  }
  list_->setCurrentIndex(list_->findData("classic"));
  connect(list_, &QComboBox::currentIndexChanged, [this] { describe(); });
  describe();
}

void ProtocolBox::openFile() {
  askForFiles(
      this,
      {tr("Open a protocol"), QFileDialog::ExistingFile, {tr("Protocols (*.json)"), tr("All files (*)")}},
      [this](const QStringList& paths, int /*filter*/) {
        const QString& path = paths.front();
        desk_.run(
            this, [path](const std::string& /*database*/) { return loadProtocol(path.toStdString()); },
            [this, path](std::shared_ptr<const Protocol> protocol) {
              add(path, std::move(protocol));
              list_->setCurrentIndex(list_->findData(path));
              describe();
            });
      });
}

void ProtocolBox::add(const QString& name, std::shared_ptr<const Protocol> protocol) {
  const QString title = QString::fromStdString(protocol->title);
  if (protocols_.insert_or_assign(name, std::move(protocol)).second) {
    list_->addItem(QString("%1 (%2)").arg(title, QFileInfo(name).fileName()), name);
  }
}

void ProtocolBox::describe() {
  const std::shared_ptr<const Protocol>& protocol = protocols_.at(list_->currentData().toString());
  description_->setText(QString::fromStdString(protocol->description));
  onChosen_(protocol);
}

}  // namespace towerlab
