//! The rig for the browser tests. It answers each line of its input with one line, and stops every
//! service at the end.
//!
//! | Line | Answer |
//! |---|---|
//! | `postgres` | The URL of an empty database. |
//! | `redis` | Its URL. |
//! | `nginx NODE… [or SPARE…]` | The URL of a balancer. |
//! | `push` | The origin of the push service. |
//! | `push-device SERVER_KEY` | A new subscription there, as JSON. |
//! | `push-message ENDPOINT INDEX` | That message's decrypted payload, once it has arrived. |
//! | `crash postgres`, `crash redis`, `resume` | `done` |

use std::{error::Error, io, net::SocketAddr};

use crowncap_rig::{Nginx, Postgres, PushDevice, PushService, Redis};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut postgres, mut redis) = (Postgres::start()?, Redis::start()?);
    let mut balancers = Vec::new();
    let (push, mut devices) = (PushService::start()?, Vec::<PushDevice>::new());
    for line in io::stdin().lines() {
        let answer = match line?.as_str() {
            "postgres" => postgres.new_database()?,
            "redis" => redis.url(),
            "crash postgres" => postgres.crash().map(|()| "done".to_owned())?,
            "crash redis" => redis.crash().map(|()| "done".to_owned())?,
            "resume" => postgres.resume().and(redis.resume()).map(|()| "done".to_owned())?,
            "push" => push.get_origin(),
            line if let Some(key) = line.strip_prefix("push-device ") => {
                serde_json::to_string(&devices.push_mut(push.add_device(key)).subscription)?
            }
            line if let Some(arguments) = line.strip_prefix("push-message ") => {
                let (endpoint, index) = arguments.split_once(' ').ok_or("INDEX is missing")?;
                let device = devices.iter().find(|it| it.subscription.endpoint == endpoint);
                let (device, index) =
                    (device.ok_or("ENDPOINT is unknown")?, index.parse::<usize>()?);
                device.wait_for_messages(index + 1)[index].payload.to_string()
            }
            line => {
                let nodes = line.strip_prefix("nginx ").ok_or(format!("cannot read {line:?}"))?;
                let (nodes, spares) = nodes.split_once(" or ").unwrap_or((nodes, ""));
                let nginx = Nginx::balance(&addresses(nodes)?, &addresses(spares)?)?;
                format!("http://{}", balancers.push_mut(nginx).address())
            }
        };
        println!("{answer}");
    }
    Ok(())
}

fn addresses(text: &str) -> Result<Vec<SocketAddr>, Box<dyn Error>> {
    Ok(text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}
