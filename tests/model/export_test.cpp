#include "model/export/export.h"
#include "model/io/exr.h"
#include "model/io/json_file.h"
#include "model/project/preset.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
#include <QImage>

using namespace imprint;
using namespace imprint::testing;

namespace {

/// Highest in the south-east, with a dab of its sixth layer in the north-east.
Project lopsided()
{
    Project project =
        newProject(terrainFrom(64, 65, [](double x, double z) { return 0.1 * x + 0.2 * z; }), 33);
    project.splat.layers.clear();
    for (const char* name : {"base", "../up", "a/b", "A/B", "=1+1", "雪"}) {
        project.splat.layers.push_back({.name = name, .rule = {Placement::PaintOnly}});
    }
    paint(project.splat, 5, 8, {{32, -32}});
    return project;
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void northIsTheTopRowAndWestTheLeftColumn()
    {
        const Scratch out;
        exportProject(lopsided(), {out / ""});
        const Raster<float> heights = firstChannel(out / "height.exr");
        CHECK_NEAR(heights(0, 0), -9.6, 1e-5);
        CHECK_NEAR(heights(64, 0), -3.2, 1e-5);
        CHECK_NEAR(heights(0, 64), 3.2, 1e-5);
        const QImage first(toQString(out / "splat_0.png"));
        const QImage second(toQString(out / "splat_1.png"));
        QCOMPARE(first.pixel(32, 0), qRgba(0, 0, 0, 0));
        QCOMPARE(second.pixel(32, 0), qRgba(0, 255, 0, 0));
        QCOMPARE(first.pixel(32, 32), qRgba(255, 0, 0, 0));
        QCOMPARE(first.pixel(0, 0), qRgba(255, 0, 0, 0));
    }

    void theManifestListsEveryFileWithItsHash()
    {
        const Scratch scratch;
        Project project = lopsided();
        project.ground.halfLife = 7;
        exportProject(project, {scratch / "out"});
        const Json manifest = parseJson(contentsOf(scratch / "out/manifest.json"));
        QCOMPARE(manifest["files"].size() + 1, filesIn(scratch / "").size()); // and none lies outside
        for (const Json& file : manifest["files"]) {
            const QByteArray bytes =
                QByteArray::fromStdString(contentsOf(scratch / "out" / toPath(textAt(file, "path"))));
            QCOMPARE(textAt(file, "sha256"),
                     QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString());
        }
        QCOMPARE(textAt(manifest["layers"][1], "name"), "../up");
        QCOMPARE(textAt(manifest["layers"][5], "albedo"), "textures/5_雪_albedo.png");
        QCOMPARE(manifest["bounds"]["min"][2].get<double>(), -32);
        QVERIFY(*findPreset(toText(scratch / "out/ground_preset.json")).ground == project.ground);
    }

    void aSecondExportRemovesOnlyItsOwnLeftovers()
    {
        const Scratch out;
        Project project = lopsided();
        exportProject(project, {out / ""});
        out.write("notes.txt", "mine");
        out.write("textures/5_雪_albedo.png", "retouched");
        project.splat.layers.resize(2);
        exportProject(project, {.folder = out / "", .only = {"splat", "textures"}});
        QVERIFY(!std::filesystem::exists(out / "splat_1.png") &&
                !std::filesystem::exists(out / "textures/5_雪_normal.png"));
        QCOMPARE(contentsOf(out / "notes.txt"), "mine");
        QCOMPARE(contentsOf(out / "textures/5_雪_albedo.png"), "retouched");
        CHECK_CONTAINS(contentsOf(out / "manifest.json").c_str(), "height.exr");
    }

    void aFailedExportLeavesTheEarlierOne()
    {
        const Scratch out;
        exportProject(lopsided(), {.folder = out / "", .only = {"height", "splat"}});
        std::filesystem::create_directory(out / "ground_preset.json"); // the last file cannot be written
        const auto before = filesIn(out / "");
        CHECK_ERROR(exportProject(newProject(flatTerrain(dvec2(9), 3), 3), {out / ""}), "ground_preset.json");
        QVERIFY(filesIn(out / "") == before);
    }
};

const bool added = addSuite<ExportTest>(__FILE__);

} // namespace

#include "export_test.moc"
