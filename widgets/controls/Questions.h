#pragma once

#include "core/document/Field.h"

#include <QMessageBox>

namespace railwright {

/// Asks a question in a message box. Returns the index of the chosen answer, or -1 for the `backOut` button. The first
/// answer is the default, and an answer that starts with "Discard" or "Overwrite" is marked as destructive. The
/// question is shown as plain text.
[[nodiscard]] int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
                      const QString& backOut = "Cancel");

/// Asks for a number in the field's unit and range, with a point or a comma for the decimals whatever the locale.
/// Returns nothing if the user cancels.
[[nodiscard]] std::optional<double> askForNumber(QWidget* parent, const QString& title, const Field& field,
                                                 double suggested);

} // namespace railwright
