#include "widgets/controls/Questions.h"

#include "widgets/controls/SettingField.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace railwright {

int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
        const QString& backOut) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, answer.startsWith("Discard") || answer.startsWith("Overwrite")
                                             ? QMessageBox::DestructiveRole
                                             : QMessageBox::AcceptRole);
    box.setDefaultButton(buttons.value(0));
    box.setEscapeButton(box.addButton(backOut, QMessageBox::RejectRole));
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

std::optional<double> askForNumber(QWidget* parent, const QString& title, const Field& field, double suggested) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* number = new SettingField(field);
    number->setValue(suggested);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(theme::label(qs(field.label)), number);
    form->addRow(buttons);
    number->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(number->value()) : std::nullopt;
}

} // namespace railwright
