use std::{
    fs, io,
    net::{SocketAddr, TcpStream},
};

use crate::service::{Recipe, Service, find, is_service};

pub struct Nginx(Service);
is_service!(Nginx);

impl Nginx {
    /// Runs the `http` block that `http` writes for a free port. If the tests run as root, nginx
    /// does not, so any file that the block names must be readable by all.
    pub fn start(http: impl FnOnce(u16) -> String) -> io::Result<Self> {
        let is_ready = |it: &Service| TcpStream::connect(it.address()).is_ok();
        let service = Service::new(Recipe { stop_signal: "TERM", crash_signal: "KILL", is_ready })?;
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let spools = spools.map(|name| format!("{name}_temp_path {name};")).concat();
        let settings = format!(
            "daemon off; master_process off; pid pid; error_log stderr;
             events {{ worker_connections 16384; }}
             http {{ access_log off; {spools} {} }}",
            http(service.address().port())
        );
        fs::write(service.folder().join("nginx.conf"), settings)?;
        let arguments = ["-p", ".", "-c", "nginx.conf", "-e", "stderr"];
        service.run(&find("nginx", "nginx-light")?, &arguments).map(Self)
    }

    /// Sends each request to the next of `nodes` in turn, and to `spares` only while none of those
    /// answers. Each response names its node in `X-Node`.
    pub fn balance(nodes: &[SocketAddr], spares: &[SocketAddr]) -> io::Result<Self> {
        let nodes = nodes.iter().map(|node| format!("server {node} max_fails=0;"));
        let spares = spares.iter().map(|node| format!("server {node} max_fails=0 backup;"));
        let servers: String = nodes.chain(spares).collect();
        Self::start(|port| {
            format!(
                "upstream nodes {{ {servers} }}
                 server {{
                   listen 127.0.0.1:{port};
                   location / {{
                     proxy_pass http://nodes;
                     proxy_http_version 1.1;
                     proxy_set_header Host $http_host;
                     proxy_set_header Upgrade $http_upgrade;
                     proxy_set_header Connection $http_connection;
                     proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                     add_header X-Node $upstream_addr always;
                   }}
                 }}"
            )
        })
    }
}
