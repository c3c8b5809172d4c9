#pragma once

#include <QXmlStreamReader>

#include <functional>

namespace towerlab {

/// Calls `visit` at the start of each element, at any depth. It may read on. Throws if the XML is broken.
void forEachElement(const QByteArray& part, const std::function<void(QXmlStreamReader&)>& visit);

/// The text of a shared or an inline string, whose element has just begun.
std::string readRichText(QXmlStreamReader& xml);

/// With each sequence like `_x000D_` turned into its character.
std::string unescapedCellText(const QString& text);

}  // namespace towerlab
