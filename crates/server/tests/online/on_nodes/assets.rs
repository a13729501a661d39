use crowncap_server::{HashedAsset, Server};
use tokio::runtime::Runtime;

use super::support::*;
use crate::node::parse_config;

#[test]
fn a_node_serves_the_hashed_assets_of_the_latest_builds_of_other_nodes() {
    let site = Site::start(&[]);
    let config = parse_config(&["--redis", &site.services.redis.lock().url()]);
    let paths = ["/assets/1.js", "/assets/2.js", "/assets/3.js", "/assets/4.js", "/assets/5.js"];
    Runtime::new().unwrap().block_on(async {
        let upgraded = Server::open(&site.url.parse().unwrap(), config).await.unwrap();
        for path in paths {
            let asset = HashedAsset { path, content_type: "text/javascript", content: b"play()" };
            upgraded.publish_assets(&[asset]).await.unwrap();
            tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        }
    });
    let visitor = site.visitor("");
    assert_eq!(
        paths.map(|path| visitor.fetch(path, None).status().as_u16()),
        [404, 200, 200, 200, 200]
    );
    let mut plain = visitor.fetch(paths[4], None);
    assert_eq!(plain.headers()["content-type"], "text/javascript");
    assert_eq!(plain.body_mut().read_to_string().unwrap(), "play()");
    let compressed = visitor.with("accept-encoding", "br, gzip").fetch(paths[4], None);
    assert_eq!(compressed.headers()["content-encoding"], "gzip");
}
