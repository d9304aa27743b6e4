#include "core/io/export/RuntimeFiles.h"
#include "tests/support/Support.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

namespace railwright::test::runtimeFilesTest {

namespace {

using Paths = std::vector<std::string>;

/// A game whose runtime is in its folder "railwright".
struct Game : QTemporaryDir {
    const QDir runtime{filePath("railwright")};

    [[nodiscard]] KeptFiles update(const RuntimeFiles& files) const {
        return updateRuntime(runtime.path().toStdString(), files, [](const std::string&) { return false; });
    }
    [[nodiscard]] RuntimeFiles files() const { return readRuntime(runtime.path().toStdString()); }

    void put(const RuntimeFiles& files) const {
        for (const auto& [name, contents] : files) {
            runtime.mkpath(QFileInfo(runtime.filePath(asText(name))).path());
            write(runtime.filePath(asText(name)), contents);
        }
    }
    /// Writes the record as a release does, with the same contents for each name.
    void record(const QStringList& names, const QByteArray& contents) const {
        QJsonObject checksums;
        for (const QString& name : names)
            checksums[name] = QString(QCryptographicHash::hash(contents, QCryptographicHash::Sha256).toHex());
        put({{".checksums", QJsonDocument(checksums).toJson().toStdString()}});
    }
};

} // namespace

class RuntimeFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacesOnlyWhatItWrote() {
        const Game game;
        std::ignore = game.update({{"plain.js", "one\n"}, {"windows.js", "one\n"}, {"edited.js", "one\n"}});
        game.put({{"windows.js", "one\r\n"}, {"edited.js", "mine"}, {"new.js", "mine"}});
        const KeptFiles kept =
            game.update({{"plain.js", "two"}, {"windows.js", "two"}, {"edited.js", "two"}, {"new.js", "two"}});
        QCOMPARE(kept.edited, Paths({"edited.js", "new.js"}));
        QVERIFY(game.files() ==
                RuntimeFiles({{"plain.js", "two"}, {"windows.js", "two"}, {"edited.js", "mine"}, {"new.js", "mine"}}));
    }

    void removesARetiredFileWithItsCompanionsAndItsEmptyFolders() {
        const Game game;
        const QStringList released{"a/b/Old.cs", "a/b/Old.cs.meta", "a/b.meta",     "a.meta",
                                   "c/old.gd",   "Kept.cs",         "Kept.cs.meta", "deleted.gd"};
        for (const QString& name : released.first(released.size() - 1))
            game.put({{name.toStdString(), "one"}});
        game.record(released, "one");
        game.put({{"a/b/Old.cs.meta", "rewritten by Unity"}, {"c/old.gd.uid", "uid://1"}, {"c/mine.gd", "one"}});
        QCOMPARE(game.update({{"Kept.cs", "two"}}).retired, Paths());
        QVERIFY(game.files() == RuntimeFiles({{"Kept.cs", "two"}, {"Kept.cs.meta", "one"}, {"c/mine.gd", "one"}}));
        QVERIFY(!game.runtime.exists("a"));

        game.put({{"c/old.gd", "one"}}); // The user has brought it back, so now it is theirs.
        std::ignore = game.update({{"Kept.cs", "two"}});
        QVERIFY(game.runtime.exists("c/old.gd"));
    }

    void namesAnEditedRetiredFileUntilItIsGone() {
        const Game game;
        std::ignore = game.update({{"old.gd", "one"}});
        const RuntimeFiles theirs{{"old.gd", "mine"}, {"old.gd.uid", "uid://1"}};
        game.put(theirs);
        for (int again = 0; again < 2; ++again)
            QCOMPARE(game.update({}).retired, Paths{"old.gd"});
        QVERIFY(game.files() == theirs);
        QVERIFY(QFile::remove(game.runtime.filePath("old.gd")));
        QCOMPARE(game.update({}).retired, Paths());
    }

    void followsNoRecordedNameOutOfTheFolder() {
        const Game game;
        game.put({{"sub/new.gd", "one"}, {"../level/player.gd", "one"}, {"../level/player.gd.uid", "one"}});
        QFile::link(game.filePath("level"), game.runtime.filePath("linked"));
        QFile::link(game.filePath("level/player.gd"), game.runtime.filePath("link.gd"));
        game.record({"../level/player.gd", "sub/../../level/player.gd", "..\\level\\player.gd", "linked/player.gd",
                     "link.gd", game.filePath("level/player.gd"), "", ".", "..", "sub"},
                    "one");
        const RuntimeFiles before = readRuntime(game.path().toStdString());
        QCOMPARE(game.update({{"sub/new.gd", "one"}}).retired, Paths());
        QVERIFY(readRuntime(game.path().toStdString()) == before);
    }

    void leavesAWholeRuntimeThatItHasNoChecksumsFor() {
        const RuntimeFiles old{{"rig.gd", "one"}, {"take.gd", "one"}};
        const RuntimeFiles now{{"new.gd", "two"}, {"take.gd", "two"}};
        for (const std::string record : {"", "[1]", "<<<<<<< HEAD\n{\"take.gd\": \"0\"}\n=======\n"}) {
            const Game game;
            game.put(old);
            if (!record.empty())
                game.put({{".checksums", record}});
            QCOMPARE(game.update(now).unknown, Paths{"take.gd"});
            QVERIFY(game.files() == old);
            QCOMPARE(QFileInfo(game.runtime.filePath(".checksums")).size(), std::ssize(record));
        }
    }

    void recognisesTheCurrentRuntimeWithoutItsChecksums() {
        const Game game;
        game.put({{"take.gd", "one"}, {"README.md", "With a camera's old name."}});
        QCOMPARE(game.update({{"take.gd", "one"}, {"README.md", "With its new name."}}).unknown, Paths());
        std::ignore = game.update({{"take.gd", "two"}});
        QCOMPARE(game.files().at("take.gd"), "two");
    }
};

TEST_SUITE(RuntimeFilesTest)

} // namespace railwright::test::runtimeFilesTest

#include "RuntimeFilesTest.moc"
