#pragma once

#include "core/document/Field.h"

#include <QMessageBox>

namespace railwright {

/// Gives the index of the answer, or -1 for the button that backs out. The first answer is the default, and one that
/// starts with "Discard" or "Overwrite" is marked as losing something. The words are shown as they are.
[[nodiscard]] int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
                      const QString& backOut = "Cancel");

/// In the field's unit and range, with a point or a comma for the decimals whatever the locale.
[[nodiscard]] std::optional<double> askForNumber(QWidget* parent, const QString& title, const Field& field,
                                                 double suggested);

} // namespace railwright
