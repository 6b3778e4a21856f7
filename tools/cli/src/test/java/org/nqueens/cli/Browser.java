package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium, showing one page from a file. */
final class Browser implements AutoCloseable {

    private final ChromeDriver driver;

    Browser(Path page, String fragment) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1280,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium will not start as root without it
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        driver.get(page.toUri() + fragment);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }

    String text(String selector) {
        return texts(selector).get(0);
    }

    void click(String selector) {
        all(selector).get(0).click();
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    Object run(String script) {
        return driver.executeScript(script);
    }

    void leaveAndGoBack() {
        driver.get("about:blank");
        driver.navigate().back();
    }

    /** Gives the page a window of exactly this size. */
    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Sends a command of the DevTools protocol. */
    void devTools(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand(command, parameters);
    }

    void assertFitsAPhoneAndFollowsTheColourScheme() {
        Object light = run("return getComputedStyle(document.body).backgroundColor");
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 375, "height", 700, "deviceScaleFactor", 2, "mobile", true));
        driver.navigate().refresh();

        assertThat(run("return getComputedStyle(document.body).backgroundColor"))
                .isNotEqualTo(light);
        assertThat(run("return document.documentElement.scrollWidth")).isEqualTo(375L);
    }

    /** Checks that the page logged no error and asked for nothing but its own file. */
    @Override
    public void close() {
        try {
            assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
            List<String> requests = driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                    .map(entry -> JsonParser.parseString(entry.getMessage())
                            .getAsJsonObject()
                            .getAsJsonObject("message"))
                    .filter(message -> message.get("method").getAsString().equals("Network.requestWillBeSent"))
                    .map(message -> message.getAsJsonObject("params")
                            .getAsJsonObject("request")
                            .get("url")
                            .getAsString())
                    .toList();
            assertThat(requests)
                    .anyMatch(url -> url.startsWith("file:"))
                    .noneMatch(url -> url.matches("(http|ws|ftp).*"));
        } finally {
            driver.quit();
        }
    }
}
