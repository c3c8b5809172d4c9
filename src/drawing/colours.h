#pragma once

#include <QColor>

#include "puzzle/position.h"

namespace towerlab::colours {

inline constexpr QColor page{0xF6, 0xF4, 0xEF};
inline constexpr QColor card{0xFF, 0xFF, 0xFF};
inline constexpr QColor line{0xD5, 0xD1, 0xC7};
inline constexpr QColor ink{0x1F, 0x29, 0x33};
inline constexpr QColor quietInk{0x52, 0x5C, 0x66};
inline constexpr QColor wood{0x7A, 0x6A, 0x58};
inline constexpr QColor accent{0x14, 0x5A, 0x8D};
inline constexpr QColor accentTint{0xDD, 0xEA, 0xF4};
inline constexpr QColor warning{0x9A, 0x2F, 0x0B};
inline constexpr QColor warningTint{0xFB, 0xE5, 0xD9};

inline constexpr QColor greyRow{0x68, 0x70, 0x78};

// In the figures.
inline constexpr QColor graph{0x9A, 0xA0, 0xA6};
inline constexpr QColor shortestPath{0xB4, 0xE2, 0xCC};
inline constexpr QColor thinking{0x8F, 0xC4, 0xE8};
inline constexpr QColor pause{0xF0, 0xE4, 0x42};
inline constexpr QColor chosen{0xD5, 0x5E, 0x00};
inline constexpr QColor chosenTint{0xFB, 0xD9, 0xB8};

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
inline QColor ofPiece(Piece piece) {
  constexpr std::array<QRgb, 7> cycle{0xD55E00, 0xF0E442, 0x0072B2, 0x009E73, 0xCC79A7, 0x56B4E9, 0xE69F00};
  return cycle.at((piece - 1) % cycle.size());
}

inline QColor ofSymbol(Piece piece) { return qGray(ofPiece(piece).rgb()) > 135 ? ink : card; }

}  // namespace towerlab::colours
