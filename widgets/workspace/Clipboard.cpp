#include "widgets/workspace/Clipboard.h"

#include "core/base/Error.h"
#include "core/io/ProjectFile.h"
#include "widgets/controls/Text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace railwright {

namespace {

constexpr const char* needsType = "application/x-railwright-needs";
constexpr const char* loosePartsType = "application/x-railwright-points";

} // namespace

void putOnClipboard(const Clip& clip) {
    auto* data = new QMimeData;
    data->setText(qs(printProject(clip.things, {})));
    data->setData(needsType, QByteArray::fromStdString(printProject(clip.needs, {})));
    if (clip.looseParts)
        data->setData(loosePartsType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

Clip takeFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->text().contains(qs(projectFormat)))
        throw Error("There is nothing to paste. Copy something in Railwright first.");
    Clip clip{.things = parseProject(data->text().toStdString(), {}), .looseParts = data->hasFormat(loosePartsType)};
    if (data->hasFormat(needsType))
        clip.needs = parseProject(data->data(needsType).toStdString(), {});
    return clip;
}

} // namespace railwright
