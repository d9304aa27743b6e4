#include "widgets/workspace/Clipboard.h"

#include "core/base/Error.h"
#include "core/io/project/ProjectFile.h"
#include "widgets/controls/Text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace railwright {

namespace {

constexpr const char* needsType = "application/x-railwright-needs";
constexpr const char* loosePartsType = "application/x-railwright-points";

} // namespace

void putOnClipboard(const CopiedParts& copied) {
    auto* data = new QMimeData;
    data->setText(qs(printProject(copied.things, {})));
    data->setData(needsType, QByteArray::fromStdString(printProject(copied.needs, {})));
    if (copied.looseParts)
        data->setData(loosePartsType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<QString> plainTextOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    return text.trimmed().isEmpty() || text.contains(qs(projectFormat)) ? std::nullopt : std::optional(text);
}

CopiedParts takeFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->text().contains(qs(projectFormat)))
        throw Error("There is nothing to paste. Copy a script, or something in Railwright, first.");
    CopiedParts copied{.things = parseProject(data->text().toStdString(), {}),
                       .looseParts = data->hasFormat(loosePartsType)};
    if (data->hasFormat(needsType))
        copied.needs = parseProject(data->data(needsType).toStdString(), {});
    return copied;
}

} // namespace railwright
