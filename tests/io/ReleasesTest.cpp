#include "core/bake/Compile.h"
#include "core/io/Export.h"
#include "core/io/Import.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Support.h"

#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test::releasesTest {

namespace {

/// The first thing in `old` that `now` lacks or has otherwise; nothing if it has all of it.
QString firstLoss(const QJsonValue& old, const QJsonValue& now, const QString& place = {}) {
    if (old.isDouble())
        return std::abs(old.toDouble() - now.toDouble(infinity)) <= 1e-4 ? QString() : place;
    if (!old.isObject() && !old.isArray())
        return old == now ? QString() : place;
    QString loss;
    for (const QString& key : old.toObject().keys())
        if (loss.isEmpty() && key != "tables") // Those have a version of their own.
            loss = firstLoss(old[key], now[key], place + '.' + key);
    for (int index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
        loss = firstLoss(old[index], now[index], QString("%1[%2]").arg(place).arg(index));
    return loss;
}

QJsonValue jsonOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// tests/fixtures/version-1.* use every field of their formats, and are never changed.
std::string kept(const std::string& suffix) {
    return bytesOf(asText(fixture("version-1." + suffix))).toStdString();
}

} // namespace

class ReleasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensAVersionOneProjectWhole() {
        const Project project = openProject(fixture("version-1.railwright"));
        QCOMPARE(firstLoss(jsonOf(kept("railwright")), jsonOf(printProject(project, fixture("")))), "");
    }

    void exportsAllThatVersionOneDid() {
        const Project project = openProject(fixture("version-1.railwright"));
        QCOMPARE(firstLoss(jsonOf(kept("json")), jsonOf(printExport(compile(project, readLevels(project))))), "");
    }

    void playsAndImportsAVersionOneExportHoweverItWasSaved() {
        const std::string windows =
            "\xEF\xBB\xBF" + QByteArray::fromStdString(kept("json")).replace("\n", "\r\n").toStdString();
        for (const std::string& text : {kept("json"), windows}) {
            std::string fault;
            const runtime::Export exported = must(runtime::parseExport(text, fault));
            QCOMPARE(verify(exported, runtime::spaces::gltf), std::vector<std::string>());
            QCOMPARE(importExport({}, text, {}).project.rails.at(0)->points.at(1).position, Vec3(6, 0, 0));
        }
    }
};

TEST_SUITE(ReleasesTest)

} // namespace railwright::test::releasesTest

#include "ReleasesTest.moc"
