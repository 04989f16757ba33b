#include "model/physics/body_tuning.h"
#include "model/scenario/body_log.h"
#include "tests/support/corpus.h"
#include "tests/support/water_rig.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

struct Pose {
    dvec3 centre;
    dvec3 velocity;
    double tilt; // degrees from upright
};

Pose poseIn(const Simulation& simulation)
{
    Pose pose{};
    simulation.water().cast().forEachBody(
        [&](std::size_t, const Floater& floater, const Floater::State& state) {
            const dvec3 up = state.motion.orientation * dvec3(0, 1, 0);
            pose = {floater.body().centreOf(state.motion), state.motion.velocity,
                    glm::degrees(std::acos(std::min(up.y, 1.0)))};
        });
    return pose;
}

/// A coarse tank with the usual damping, and one body of these JSON members.
Project tankWith(const std::string& members, dvec2 current = {0, 0})
{
    Project project = pool(20, 5, R"({"type": "body", "name": "=1+1, a", )" + members + "}", current);
    project.water = {.cell = 0.16};
    return project;
}

class BuoyancyTest : public QObject, GroundRig {
    Q_OBJECT

    Pose poseAfter(double seconds, const Project& project)
    {
        Simulation simulation(gpu(), project);
        simulation.runTo(seconds);
        return poseIn(simulation);
    }

private slots:
    void draftsAreArchimedes()
    {
        for (const double share : {0.1, 0.25, 0.8}) {
            const std::string rest = fmt::format(R"("density": {}, "at": [0, 1, 0])", 1000 * share);
            CHECK_NEAR(poseAfter(20, tankWith(R"("size": [1.5, 0.4, 1.5], )" + rest)).centre.y,
                       0.4 * (0.5 - share), 0.004);
            // The cap of a ball of diameter 1 and draft d holds d² (3 - 2 d) of its volume.
            const double draft = 0.5 - std::sin(std::asin(1 - 2 * share) / 3);
            CHECK_NEAR(poseAfter(20, tankWith(R"("shape": "sphere", "size": [1, 1, 1], )" + rest)).centre.y,
                       0.5 - draft, 0.01);
        }
    }

    void aSquareLogFloatsOnItsEdge()
    {
        CHECK_NEAR(
            poseAfter(
                20,
                tankWith(R"("size": [0.5, 0.5, 2], "density": 500, "at": [0, 0, 0], "rotation": [0, 0, 2])"))
                .tilt,
            45, 2);
    }

    void aDenseBodyComesToLieOnTheBed()
    {
        CHECK_NEAR(
            poseAfter(10, tankWith(R"("size": [1, 0.4, 1], "density": 2500, "at": [0, 1, 0])")).centre.y,
            -4.8, 0.02);
    }

    void aCurrentBringsABodyUpToItsSpeed()
    {
        CHECK_NEAR(poseAfter(15, tankWith(R"("density": 500, "at": [-8, 0, 0])", {1, 0})).velocity.x, 1,
                   0.03);
    }

    void theCorpusHullsFloat()
    {
        if (qEnvironmentVariableIsEmpty("IMPRINT_CORPUS")) {
            QSKIP("IMPRINT_CORPUS is not set");
        }
        for (const char* name : {"hulls/boat_closed.obj", "hulls/barrel_open.fbx"}) {
            const Project project = tankWith(fmt::format(R"("shape": {}, "density": 300, "at": [0, 1, 0])",
                                                         Json(toText(corpus(name))).dump()));
            const Pose pose = poseAfter(25, project);
            QVERIFY(std::abs(pose.centre.y) < 0.5 * hullOf(project.take.actors[0]->body)->size.y);
            CHECK_NEAR(pose.velocity.y, 0, 0.01);
        }
    }

    void aLightBoxDoesTheSameAtAnyFrameRate()
    {
        std::vector<Bytes> logs;
        for (const double fps : {10, 60, 240}) {
            Simulation simulation(gpu(), tankWith(R"("size": [1, 0.4, 1], "density": 50, "at": [0, -2, 0])"));
            BodyLog log;
            simulation.setAfterStep([&] { log.add(simulation.time(), simulation.water().cast()); });
            simulation.play(8, fps);
            CHECK_NEAR(poseIn(simulation).centre.y, 0.18, 0.004);
            logs.push_back(log.text());
        }
        QVERIFY(logs[0] == logs[1] && logs[1] == logs[2]);
        CHECK_CONTAINS(QString::fromStdString(logs[0].substr(0, 90)), ",\"'=1+1, a\",");
    }

    void theIntentSolverMeetsDraftAndSettlingTime()
    {
        for (const char* shape : {"box", "sphere", "boat"}) {
            for (const double settling : {2.0, 6.0}) {
                Project project = tankWith(fmt::format(R"("shape": "{}", "at": [0, 0, 0])", shape));
                ActorSpec actor = *project.take.actors[0];
                const double height = hullOf(actor.body)->size.y;
                const double draft = 0.35 * height;
                actor.body =
                    withSettlingTime(withDraft(actor.body, project.water, draft), project.water, settling);
                const double lift = settlingLift(FloatingBody(actor.body, project.water));
                actor.at = dvec3(0, height / 2 - draft + lift, 0);
                project.take.actors = {std::make_shared<const ActorSpec>(actor)};

                Simulation simulation(gpu(), project);
                double lastOutside = 0;
                simulation.setAfterStep([&] {
                    if (std::abs(poseIn(simulation).centre.y - (height / 2 - draft)) > lift / 20) {
                        lastOutside = simulation.time();
                    }
                });
                simulation.runTo(3 * settling);
                CHECK_NEAR((height / 2 - poseIn(simulation).centre.y) / draft, 1, 0.02);
                CHECK_NEAR(lastOutside / settling, 1, 0.1);
            }
        }
    }
};

const bool added = addSuite<BuoyancyTest>(__FILE__);

} // namespace

#include "buoyancy_test.moc"
