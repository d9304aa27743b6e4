#include "tests/fuzz/Readers.h"
#include "tests/support/Support.h"

#include <QDir>

namespace railwright::test::fuzzFindingsTest {

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each file in tests/fuzz/findings is an input that has crashed a reader, hung it, or made it break a promise.
    void survivesWhatFuzzingHasFound_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(SOURCE_DIR "/tests/fuzz/findings").entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
    void survivesWhatFuzzingHasFound() {
        QFETCH(const QString, path);
        QVERIFY_THROWS_NO_EXCEPTION(readAs(QFileInfo(path).suffix().toStdString(), bytesOf(path).toStdString()));
    }
};

TEST_SUITE(FuzzFindingsTest)

} // namespace railwright::test::fuzzFindingsTest

#include "FuzzFindingsTest.moc"
