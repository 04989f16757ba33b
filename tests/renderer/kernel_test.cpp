#include "model/export/export.h"
#include "model/io/json_file.h"
#include "model/project/staging.h"
#include "renderer/gpu/bindings.h"
#include "renderer/gpu/pipelines.h"
#include "renderer/gpu/shader_code.h"
#include "tests/support/fixtures.h"
#include "tests/support/ground_rig.h"
#include "tests/support/testing.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// An engine's side of the export. It knows the exported files and their README, and none of the preview's
/// passes.
class Host {
public:
    Host(Gpu& gpu, Path kernels, QString language, std::vector<vk::DescriptorType> types)
        : bindings(gpu.device(), std::move(types)),
          m_gpu(gpu),
          m_kernels(std::move(kernels)),
          m_language(std::move(language))
    {
        addBuffer(6, Bytes(64, '\0'));
    }
    ~Host() { m_gpu.finishQuietly(); }

    Bytes file(const std::string& name) const { return contentsOf(m_kernels / "reference" / name); }

    void addBuffer(std::uint32_t binding, const Bytes& bytes)
    {
        using Usage = vk::BufferUsageFlagBits;
        m_buffers[binding] =
            Buffer(m_gpu.device(), bytes.size(), Usage::eStorageBuffer | Usage::eUniformBuffer);
        bindings.set(binding, m_buffers[binding]);
        fill(binding, bytes);
    }

    void fill(std::uint32_t binding, const Bytes& bytes)
    {
        m_gpu.upload(m_buffers.at(binding), std::span(bytes));
        m_gpu.barrier();
    }

    const Image& addImage(std::uint32_t binding, ivec2 size, vk::Format format, std::uint32_t layers = 0)
    {
        using Usage = vk::ImageUsageFlagBits;
        m_images[binding] = m_gpu.createImage(
            {size, format, Usage::eStorage | Usage::eTransferSrc | Usage::eTransferDst, 1, layers});
        bindings.set(binding, m_images[binding]);
        return m_images[binding];
    }

    template <class T>
    Raster<T> read(std::uint32_t binding, std::uint32_t layer = 0)
    {
        Raster<T> texels(m_images.at(binding).spec().size);
        const Buffer buffer(m_gpu.device(), texels.values().size_bytes(), {}, Memory::Readback);
        m_gpu.copy(m_images.at(binding), buffer, texels.size(), layer);
        m_gpu.finish();
        std::copy_n(reinterpret_cast<const T*>(buffer.mapped()), texels.values().size(),
                    texels.values().data());
        return texels;
    }

    void run(const std::string& kernel, const Bytes& constants, int groups)
    {
        fill(6, constants);
        bindings.dispatch(m_gpu.commands(), pipeline(kernel), 0, {groups, groups, 1});
        m_gpu.barrier();
    }

    vk::Pipeline pipeline(const std::string& kernel)
    {
        if (!m_pipelines.contains(kernel)) {
            const Path source =
                m_kernels / toPath(m_language) / (kernel + (m_language == "hlsl" ? ".hlsl" : ".comp"));
            replaceShader("exported",
                          compileShader(source, {"-x", m_language.toStdString(), "-fshader-stage=compute"}));
            m_pipelines[kernel] = createComputePipeline(m_gpu.device(), bindings, "exported");
        }
        return *m_pipelines[kernel];
    }

    Bindings bindings;

private:
    Gpu& m_gpu;
    Path m_kernels;
    QString m_language;
    std::map<std::uint32_t, Buffer> m_buffers;
    std::map<std::uint32_t, Image> m_images;
    std::map<std::string, vk::UniquePipeline> m_pipelines;
};

template <class... Values>
Bytes words(const Values&... values)
{
    return (Bytes(reinterpret_cast<const char*>(&values), sizeof(values)) + ...);
}

Raster<float> rasterOf(std::string_view bytes, ivec2 size)
{
    Raster<float> values(size);
    std::memcpy(values.values().data(), bytes.data(), values.values().size_bytes());
    return values;
}

class KernelTest : public QObject {
    Q_OBJECT

    GroundRig m_rig;
    Scratch m_out;

    Json reference() const { return parseJson(contentsOf(m_out / "kernels/reference/take.json")); }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("hlsl") << "hlsl";
        QTest::newRow("glsl") << "glsl";
    }

    /// The preview's result now, which the exported one must still be.
    Raster<float> previewOf(const std::string& take)
    {
        const Scenario scenario = loadScenario(m_out / ("kernels/reference/" + take + "_scenario.json"));
        Simulation simulation(m_rig.gpu(), staged({}, scenario));
        simulation.runTo(scenario.take.duration);
        return scenario.pool ? simulation.water().read(scenario.captureWindow(0.04), 1)
                             : m_rig.read(simulation, scenario.captureWindow(0.01));
    }

private slots:
    void initTestCase()
    {
        exportProject(newProject(flatTerrain(dvec2(10), 9), 9), {m_out / "", {"kernels"}});
    }

    void theExpectedResultsAreThePreviews()
    {
        for (const std::string take : {"ground", "water"}) {
            const Raster<float> now = previewOf(take);
            QVERIFY(deepest(now) > 0.005);
            CHECK_NEAR(largestDifference(now, rasterOf(contentsOf(m_out / ("kernels/reference/" + take +
                                                                           "_expected.bytes")),
                                                       now.size())),
                       0, 2e-4);
        }
    }

    void theGroundsKernelsPlayTheReferenceTake_data() { addLanguages(); }
    void theGroundsKernelsPlayTheReferenceTake()
    {
        using namespace descriptor;
        QFETCH(const QString, language);
        Host host(m_rig.gpu(), m_out / "kernels", language,
                  {image, uniforms, buffer, image, buffer, image, uniforms});
        const Json take = reference()["ground"];
        const int side = take["side"];
        const ivec2 first(pointAt(take, "first_cell"));
        const Bytes contacts = host.file("contacts.bytes");
        host.addImage(0, ivec2(side), vk::Format::eR32G32B32A32Uint);
        host.addImage(3, ivec2(side),
                      language == "hlsl" ? vk::Format::eR32G32B32A32Sfloat : vk::Format::eR16G16B16A16Sfloat);
        host.addImage(5, ivec2(side), vk::Format::eR8G8B8A8Unorm);
        host.addBuffer(1, words(take["materials"].get<std::array<float, 72>>()));
        host.addBuffer(2, Bytes(32UL * 120, '\0'));
        host.addBuffer(4, host.file("profiles.bytes"));

        int step = 0;
        const auto constants = [&](ivec2 from, unsigned pressing = 0, unsigned wipes = 0) {
            return words(step, 0, 0.0F, take["cell"].get<float>(), from, pressing, wipes, 0.1F);
        };
        host.run("ground_press", constants(first, 0, 1), side / 8);
        for (std::size_t done = 0; const std::size_t count : take["contacts_per_step"]) {
            ++step;
            host.fill(2, contacts.substr(120 * std::exchange(done, done + count), 120 * count));
            host.run("ground_press", constants(first, (1U << count) - 1), side / 8);
            host.run("ground_berm", constants(first, (1U << count) - 1), side / 8);
            host.run("ground_slump", constants(first + ivec2(0, step & 1)), side / 16);
            host.run("ground_slump", constants(first + ivec2(1, 1 - (step & 1))), side / 16);
        }
        host.run("ground_view", constants(first), side / 8);

        const Raster<float> expected = rasterOf(host.file("ground_expected.bytes"), ivec2(side));
        const Raster<glm::vec4> cells = host.read<glm::vec4>(0);
        const auto wrapped = [&](const auto& texels, int x, int y) {
            return texels((first.x + x) & (side - 1), (first.y + y) & (side - 1));
        };
        const double gap = largestDifference(
            expected,
            Raster<float>::generate(ivec2(side), [&](int x, int y) { return wrapped(cells, x, y).x; }));
        qInfo("%g mm", 1000 * gap);
        CHECK_NEAR(gap, 0, 1e-3);
        if (language == "hlsl") {
            CHECK_NEAR(0.1 * wrapped(host.read<glm::vec4>(3), 37, 76).x, expected(37, 76),
                       1e-3); // under the plate
        }
    }

    void theRipplesKernelsPlayTheReferenceTake_data() { addLanguages(); }
    void theRipplesKernelsPlayTheReferenceTake()
    {
        using namespace descriptor;
        QFETCH(const QString, language);
        Host host(m_rig.gpu(), m_out / "kernels", language,
                  {image, buffer, buffer, buffer, buffer, image, uniforms});
        const Json take = reference()["ripples"];
        const int side = take["side"];
        const int levels = take["levels"];
        const float cell = take["cell"];
        const ivec2 size(pointAt(take, "image_size"));
        const Image& grids = host.addImage(0, size, vk::Format::eR32Sfloat, 14);
        const Bytes layers = Bytes(area(size) * 4 * 8, '\0') + host.file("bed.bytes");
        for (std::uint32_t layer = 0; layer < 14; ++layer) {
            m_rig.gpu().upload(
                grids, {ImagePiece(rasterOf(std::string_view(layers).substr(area(size) * 4 * layer), size),
                                   ivec2(0), 0, layer)});
        }
        host.addImage(5, ivec2(side),
                      language == "hlsl" ? vk::Format::eR32G32B32A32Sfloat : vk::Format::eR16G16B16A16Sfloat,
                      5);
        host.addBuffer(1, words(vec2(pointAt(take, "drop")), vec2(0), take["drop_height"].get<float>(), 0.0F,
                                take["drop_sharpness"].get<float>(), vec3(0)));
        host.addBuffer(2, words(0));
        host.addBuffer(3, words(0, 0));
        host.addBuffer(4, words(vec2(1 + 20, 1 + 30), 0.0F, 0.0F));

        glm::ivec3 from(0, 1, 2);
        glm::ivec3 to(3, 4, 5);
        const auto cornerOf = [&](int level) {
            return ivec2(take["corners"][2UL * level], take["corners"][2UL * level + 1]);
        };
        const auto run = [&](const std::string& pass, int level, int reads, auto own, ivec2 other,
                             vec2 amounts) {
            host.run("ripple_" + pass,
                     words(from, reads == 0 ? from.x : 6, to, own, ivec2(side >> level), cornerOf(level),
                           other, amounts),
                     ((side >> level) + 7) / 8);
        };
        const auto substep = [&](float dt) {
            for (int level = 1; level < levels; ++level) {
                run("down", level, level - 1, 0, cornerOf(level - 1), {});
            }
            for (int level = levels - 1; level >= 0; --level) {
                run(level > 0 ? "up" : "step", level, level, dt, cornerOf((level + 1) % levels),
                    {9.81F * dt * dt / cell, std::exp2(-dt / take["half_life"].get<float>())});
            }
            std::swap(from.x, from.y);
        };
        run("sources", 0, 0, 1, {}, {});
        for (int step = 0; step < take["steps"]; ++step) {
            for (int done = 0; done < take["substeps"]; ++done) {
                substep(1 / (60 * take["substeps"].get<float>()));
            }
            run("drift", 0, 0, step & 1, {}, {2 / (60 * cell), 0});
            std::swap(from, to);
            if (step % 6 == 5) {
                run("survey", 0, 0, cell, {}, {0.9F, 3e-4F});
                std::swap(from, to);
            }
        }
        run("view", 0, 0, 0, {}, {cell, 1});
        run("probe", 0, 0, 1, {}, {});

        const Raster<float> heights = host.read<float>(0, from.x);
        const double gap = largestDifference(
            rasterOf(host.file("water_expected.bytes"), ivec2(side)),
            Raster<float>::generate(ivec2(side), [&](int x, int y) { return heights(x + 1, y + 1); }));
        qInfo("%g mm", 1000 * gap);
        CHECK_NEAR(gap, 0, 1e-4);
    }

    void theLookCompilesAsAnInclude()
    {
        const Path shader = m_out.write(
            "kernels/use.hlsl", "#include \"ImprintLook.hlsl\"\n"
                                "float4 main(float3 a : COLOR) : SV_Target { return float4(printedAlbedo(a, "
                                "a) + printedLight(a, a.x, a, a), foamCover(a.x, a.y)); }");
        QVERIFY(!compileShader(shader, {"-x", "hlsl", "-fshader-stage=fragment"}).empty());
    }
};

const bool added = addSuite<KernelTest>(__FILE__);

} // namespace

#include "kernel_test.moc"
